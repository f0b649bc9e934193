<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="frontier" tilewidth="96" tileheight="96" tilecount="1664" columns="32">
 <tileoffset x="-16" y="16" />
 <image source="frontier.png" width="3072" height="4992" />
 <tile id="0" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="piece" value="timber-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="20" type="window" probability="0">
  <properties>
   <property name="piece" value="timber-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="21" type="door" probability="0">
  <properties>
   <property name="piece" value="timber-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="22" type="window" probability="0">
  <properties>
   <property name="piece" value="timber-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="23" type="door" probability="0">
  <properties>
   <property name="piece" value="timber-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="52" type="window" probability="0">
  <properties>
   <property name="piece" value="brick-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="53" type="door" probability="0">
  <properties>
   <property name="piece" value="brick-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="54" type="window" probability="0">
  <properties>
   <property name="piece" value="brick-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="55" type="door" probability="0">
  <properties>
   <property name="piece" value="brick-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="80" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="84" type="window" probability="0">
  <properties>
   <property name="piece" value="stone-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="85" type="door" probability="0">
  <properties>
   <property name="piece" value="stone-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="86" type="window" probability="0">
  <properties>
   <property name="piece" value="stone-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="87" type="door" probability="0">
  <properties>
   <property name="piece" value="stone-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="96" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
  </properties>
 </tile>
 <tile id="97" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="98" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="99" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="100" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="101" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="102" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="103" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="104" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="105" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="106" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="107" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="108" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="109" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="110" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="111" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="112" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="113" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="114" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="115" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="116" type="window" probability="0">
  <properties>
   <property name="piece" value="adobe-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="117" type="door" probability="0">
  <properties>
   <property name="piece" value="adobe-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="118" type="window" probability="0">
  <properties>
   <property name="piece" value="adobe-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="119" type="door" probability="0">
  <properties>
   <property name="piece" value="adobe-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="128" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
  </properties>
 </tile>
 <tile id="129" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="130" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="131" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="132" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="133" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="134" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="135" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="136" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="137" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="138" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="139" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="140" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="141" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="142" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="143" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="144" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="145" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="146" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="147" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="148" type="window" probability="0">
  <properties>
   <property name="piece" value="white-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="149" type="door" probability="0">
  <properties>
   <property name="piece" value="white-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="150" type="window" probability="0">
  <properties>
   <property name="piece" value="white-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="151" type="door" probability="0">
  <properties>
   <property name="piece" value="white-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="160" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
  </properties>
 </tile>
 <tile id="161" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="162" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="163" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="164" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="165" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="166" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="167" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="168" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="169" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="170" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="171" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="172" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="173" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="174" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="175" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="176" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="177" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="178" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="179" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="180" type="window" probability="0">
  <properties>
   <property name="piece" value="red-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="181" type="door" probability="0">
  <properties>
   <property name="piece" value="red-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="182" type="window" probability="0">
  <properties>
   <property name="piece" value="red-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="183" type="door" probability="0">
  <properties>
   <property name="piece" value="red-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="192" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
  </properties>
 </tile>
 <tile id="193" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="194" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="195" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="196" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="197" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="198" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="199" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="200" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="201" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="202" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="203" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="204" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="205" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="206" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="207" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="208" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="209" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="210" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="211" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="212" type="window" probability="0">
  <properties>
   <property name="piece" value="green-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="213" type="door" probability="0">
  <properties>
   <property name="piece" value="green-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="214" type="window" probability="0">
  <properties>
   <property name="piece" value="green-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="215" type="door" probability="0">
  <properties>
   <property name="piece" value="green-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="224" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
  </properties>
 </tile>
 <tile id="225" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="226" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="227" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="228" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="229" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="230" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="231" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="232" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="233" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="234" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="235" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="236" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="237" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="238" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="239" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="240" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="241" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="242" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="243" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="244" type="gate" probability="0">
  <properties>
   <property name="piece" value="rail-gate" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="245" type="gate" probability="0">
  <properties>
   <property name="piece" value="rail-gate" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="256" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
  </properties>
 </tile>
 <tile id="257" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="258" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="259" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="260" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="261" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="262" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="263" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="264" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="265" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="266" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="267" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="268" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="269" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="270" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="271" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="272" type="gate" probability="0">
  <properties>
   <property name="piece" value="picket-gate" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="273" type="gate" probability="0">
  <properties>
   <property name="piece" value="picket-gate" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="288" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
  </properties>
 </tile>
 <tile id="289" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="290" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="291" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="292" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="293" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="294" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="295" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="296" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="297" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="298" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="299" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="300" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="301" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="302" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="303" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="304" type="gate" probability="0">
  <properties>
   <property name="piece" value="iron-gate" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="305" type="gate" probability="0">
  <properties>
   <property name="piece" value="iron-gate" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="320" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
  </properties>
 </tile>
 <tile id="321" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="322" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="323" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="324" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="325" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="326" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="327" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="328" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="329" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="330" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="331" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="332" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="333" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="334" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="335" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="336" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="337" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="338" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="339" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="340" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="341" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="342" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="343" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="352" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
  </properties>
 </tile>
 <tile id="353" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="354" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="355" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="356" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="357" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="358" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="359" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="360" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="361" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="362" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="363" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="364" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="365" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="366" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="367" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="368" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="369" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="370" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="371" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="372" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="373" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="374" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="375" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="376" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="377" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="piece" value="railway" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="piece" value="mine-track" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="piece" value="ruts" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="480" type="furniture">
  <properties>
   <property name="piece" value="card-table" />
  </properties>
 </tile>
 <tile id="481" type="furniture">
  <properties>
   <property name="piece" value="card-table" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="482" type="furniture">
  <properties>
   <property name="piece" value="card-table" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="483" type="furniture">
  <properties>
   <property name="piece" value="table" />
  </properties>
 </tile>
 <tile id="484" type="furniture">
  <properties>
   <property name="piece" value="roulette" />
  </properties>
 </tile>
 <tile id="485" type="furniture">
  <properties>
   <property name="piece" value="roulette" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="486" type="furniture">
  <properties>
   <property name="piece" value="roulette" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="487" type="furniture">
  <properties>
   <property name="piece" value="piano" />
  </properties>
 </tile>
 <tile id="488" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="489" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="490" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="491" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="492" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="493" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
  </properties>
 </tile>
 <tile id="494" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="495" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="496" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="497" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="498" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="499" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
  </properties>
 </tile>
 <tile id="500" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="501" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="502" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="503" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="504" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="505" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="506" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="507" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="508" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="509" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="510" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="511" type="furniture">
  <properties>
   <property name="piece" value="stove" />
  </properties>
 </tile>
 <tile id="512" type="furniture">
  <properties>
   <property name="piece" value="desk" />
  </properties>
 </tile>
 <tile id="513" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="514" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="515" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="516" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="517" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="518" type="furniture">
  <properties>
   <property name="piece" value="roulette" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="519" type="furniture">
  <properties>
   <property name="piece" value="safe" />
  </properties>
 </tile>
 <tile id="520" type="furniture">
  <properties>
   <property name="piece" value="gold" />
  </properties>
 </tile>
 <tile id="521" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="522" type="furniture">
  <properties>
   <property name="piece" value="bed" />
  </properties>
 </tile>
 <tile id="523" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="524" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="525" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="526" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="527" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="528" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="529" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="530" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="531" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="532" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="533" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="534" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="3" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="535" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="536" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="537" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="538" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="539" type="furniture">
  <properties>
   <property name="piece" value="cot" />
  </properties>
 </tile>
 <tile id="540" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="541" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="542" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="543" type="furniture">
  <properties>
   <property name="piece" value="gun-rack" />
  </properties>
 </tile>
 <tile id="544" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="545" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="546" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="547" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="548" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="3" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="549" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="550" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
  </properties>
 </tile>
 <tile id="551" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="552" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="553" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="554" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="555" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="556" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="557" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="558" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="559" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="560" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="561" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="562" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="563" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="564" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="565" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="566" type="furniture">
  <properties>
   <property name="piece" value="altar" />
  </properties>
 </tile>
 <tile id="567" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="568" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="569" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="570" type="furniture">
  <properties>
   <property name="piece" value="lectern" />
  </properties>
 </tile>
 <tile id="571" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="572" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="573" type="furniture">
  <properties>
   <property name="piece" value="bell" />
  </properties>
 </tile>
 <tile id="574" type="furniture">
  <properties>
   <property name="piece" value="anvil" />
  </properties>
 </tile>
 <tile id="575" type="furniture">
  <properties>
   <property name="piece" value="forge" />
  </properties>
 </tile>
 <tile id="576" type="furniture">
  <properties>
   <property name="piece" value="bathtub" />
  </properties>
 </tile>
 <tile id="577" type="furniture">
  <properties>
   <property name="piece" value="bathtub" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="578" type="furniture">
  <properties>
   <property name="piece" value="bathtub" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="579" type="furniture">
  <properties>
   <property name="piece" value="seat" />
  </properties>
 </tile>
 <tile id="580" type="furniture">
  <properties>
   <property name="piece" value="seat" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="581" type="furniture">
  <properties>
   <property name="piece" value="seat" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="582" type="furniture">
  <properties>
   <property name="piece" value="seat" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="583" type="furniture">
  <properties>
   <property name="piece" value="coffin" />
  </properties>
 </tile>
 <tile id="584" type="furniture">
  <properties>
   <property name="piece" value="coffin" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="585" type="furniture">
  <properties>
   <property name="piece" value="coffin" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="588" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="589" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="594" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="597" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="601" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="610" type="furniture">
  <properties>
   <property name="piece" value="bathtub" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="617" type="furniture">
  <properties>
   <property name="piece" value="coffin" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="633" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="640" type="furniture">
  <properties>
   <property name="piece" value="barrel" />
  </properties>
 </tile>
 <tile id="641" type="furniture">
  <properties>
   <property name="piece" value="barrel" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="642" type="furniture">
  <properties>
   <property name="piece" value="barrels" />
  </properties>
 </tile>
 <tile id="643" type="furniture">
  <properties>
   <property name="piece" value="barrels" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="644" type="furniture">
  <properties>
   <property name="piece" value="crate" />
  </properties>
 </tile>
 <tile id="645" type="furniture">
  <properties>
   <property name="piece" value="crate" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="646" type="furniture">
  <properties>
   <property name="piece" value="crate" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="647" type="furniture">
  <properties>
   <property name="piece" value="crates" />
  </properties>
 </tile>
 <tile id="648" type="furniture">
  <properties>
   <property name="piece" value="crates" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="649" type="furniture">
  <properties>
   <property name="piece" value="sacks" />
  </properties>
 </tile>
 <tile id="650" type="furniture">
  <properties>
   <property name="piece" value="sacks" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="651" type="furniture">
  <properties>
   <property name="piece" value="hay" />
  </properties>
 </tile>
 <tile id="652" type="furniture">
  <properties>
   <property name="piece" value="hay" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="653" type="furniture">
  <properties>
   <property name="piece" value="hay" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="654" type="furniture">
  <properties>
   <property name="piece" value="hay" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="655" type="furniture">
  <properties>
   <property name="piece" value="woodpile" />
  </properties>
 </tile>
 <tile id="656" type="furniture">
  <properties>
   <property name="piece" value="trunk" />
  </properties>
 </tile>
 <tile id="657" type="furniture">
  <properties>
   <property name="piece" value="trunk" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="658" type="furniture">
  <properties>
   <property name="piece" value="trunk" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="659" type="furniture">
  <properties>
   <property name="piece" value="well" />
  </properties>
 </tile>
 <tile id="660" type="furniture">
  <properties>
   <property name="piece" value="saguaro" />
  </properties>
 </tile>
 <tile id="661" type="furniture">
  <properties>
   <property name="piece" value="saguaro" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="662" type="furniture">
  <properties>
   <property name="piece" value="saguaro" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="663" type="furniture">
  <properties>
   <property name="piece" value="prickly-pear" />
  </properties>
 </tile>
 <tile id="664" type="furniture">
  <properties>
   <property name="piece" value="prickly-pear" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="665" type="furniture">
  <properties>
   <property name="piece" value="prickly-pear" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="666" type="furniture">
  <properties>
   <property name="piece" value="bush" />
  </properties>
 </tile>
 <tile id="667" type="furniture">
  <properties>
   <property name="piece" value="bush" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="668" type="furniture">
  <properties>
   <property name="piece" value="bush" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="669" type="furniture">
  <properties>
   <property name="piece" value="boulder" />
  </properties>
 </tile>
 <tile id="670" type="furniture">
  <properties>
   <property name="piece" value="boulder" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="671" type="furniture">
  <properties>
   <property name="piece" value="boulder" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="672" type="furniture">
  <properties>
   <property name="piece" value="boulder" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="673" type="furniture">
  <properties>
   <property name="piece" value="gravestone" />
  </properties>
 </tile>
 <tile id="674" type="furniture">
  <properties>
   <property name="piece" value="gravestone" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="675" type="furniture">
  <properties>
   <property name="piece" value="cross" />
  </properties>
 </tile>
 <tile id="676" type="furniture">
  <properties>
   <property name="piece" value="cross" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="677" type="wall">
  <properties>
   <property name="piece" value="outhouse" />
  </properties>
 </tile>
 <tile id="678" type="counter-ew">
  <properties>
   <property name="piece" value="trough" />
  </properties>
 </tile>
 <tile id="679" type="counter-ew">
  <properties>
   <property name="piece" value="trough" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="680" type="counter-ns">
  <properties>
   <property name="piece" value="trough" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="681" type="counter-ew">
  <properties>
   <property name="piece" value="bench" />
  </properties>
 </tile>
 <tile id="682" type="counter-ew">
  <properties>
   <property name="piece" value="bench" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="683" type="counter-ns">
  <properties>
   <property name="piece" value="bench" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="684" type="fence">
  <properties>
   <property name="piece" value="hitching-rail" />
  </properties>
 </tile>
 <tile id="685" type="fence">
  <properties>
   <property name="piece" value="hitching-rail" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="686" type="fence">
  <properties>
   <property name="piece" value="hitching-rail" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="687" type="furniture">
  <properties>
   <property name="piece" value="steer" />
  </properties>
 </tile>
 <tile id="688" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="689" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="690" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="691" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="692" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="693" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="694" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="695" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="696" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="697" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="698" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="699" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
  </properties>
 </tile>
 <tile id="700" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="701" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="702" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="703" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="704" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="705" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="706" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="707" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
  </properties>
 </tile>
 <tile id="708" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="709" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="710" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="711" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="712" type="counter-ns">
  <properties>
   <property name="piece" value="trough" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="713" type="wall">
  <properties>
   <property name="piece" value="tent" />
  </properties>
 </tile>
 <tile id="714" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="715" type="counter-ns">
  <properties>
   <property name="piece" value="bench" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="716" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="717" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="718" type="fence">
  <properties>
   <property name="piece" value="hitching-rail" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="719" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="720" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="721" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="723" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="724" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="725" type="furniture">
  <properties>
   <property name="piece" value="tree" />
  </properties>
 </tile>
 <tile id="726" type="furniture">
  <properties>
   <property name="piece" value="tree" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="727" type="furniture">
  <properties>
   <property name="piece" value="tree" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="728" type="furniture">
  <properties>
   <property name="piece" value="tree" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="729" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="730" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="731" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="732" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="733" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="734" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="735" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="736" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="737" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="738" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="739" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="740" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="741" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="742" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="743" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="745" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="746" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="748" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="749" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="751" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="752" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="753" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="754" type="wall">
  <properties>
   <property name="piece" value="water-tower" />
  </properties>
 </tile>
 <tile id="755" type="wall">
  <properties>
   <property name="piece" value="water-tower" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="757" type="furniture">
  <properties>
   <property name="piece" value="tree" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="758" type="furniture">
  <properties>
   <property name="piece" value="tree" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="759" type="furniture">
  <properties>
   <property name="piece" value="tree" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="760" type="furniture">
  <properties>
   <property name="piece" value="tree" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="761" type="wall">
  <properties>
   <property name="piece" value="windmill" />
  </properties>
 </tile>
 <tile id="762" type="wall">
  <properties>
   <property name="piece" value="windmill" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="766" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="767" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="774" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="775" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="786" type="wall">
  <properties>
   <property name="piece" value="water-tower" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="787" type="wall">
  <properties>
   <property name="piece" value="water-tower" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="793" type="wall">
  <properties>
   <property name="piece" value="windmill" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="794" type="wall">
  <properties>
   <property name="piece" value="windmill" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="800" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
  </properties>
 </tile>
 <tile id="801" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="802" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="803" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="804" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="4" />
  </properties>
 </tile>
 <tile id="805" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="5" />
  </properties>
 </tile>
 <tile id="806" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="6" />
  </properties>
 </tile>
 <tile id="807" type="wall">
  <properties>
   <property name="piece" value="tender" />
  </properties>
 </tile>
 <tile id="808" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="809" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="810" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
  </properties>
 </tile>
 <tile id="811" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="812" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="813" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="814" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="4" />
  </properties>
 </tile>
 <tile id="815" type="impassable">
  <properties>
   <property name="piece" value="shaft" />
  </properties>
 </tile>
 <tile id="816" type="impassable">
  <properties>
   <property name="piece" value="shaft" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="817" type="counter-ew">
  <properties>
   <property name="piece" value="sluice" />
  </properties>
 </tile>
 <tile id="818" type="counter-ew">
  <properties>
   <property name="piece" value="sluice" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="819" type="counter-ew">
  <properties>
   <property name="piece" value="sluice" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="820" type="counter-ns">
  <properties>
   <property name="piece" value="sluice" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="821" type="furniture">
  <properties>
   <property name="piece" value="ore-cart" />
  </properties>
 </tile>
 <tile id="822" type="furniture">
  <properties>
   <property name="piece" value="ore-cart" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="823" type="furniture">
  <properties>
   <property name="piece" value="ore" />
  </properties>
 </tile>
 <tile id="824" type="furniture">
  <properties>
   <property name="piece" value="ore" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="825" type="furniture">
  <properties>
   <property name="piece" value="ore" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="826" type="furniture">
  <properties>
   <property name="piece" value="powder" />
  </properties>
 </tile>
 <tile id="827" type="furniture">
  <properties>
   <property name="piece" value="powder" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="828" type="furniture">
  <properties>
   <property name="piece" value="pit-prop" />
  </properties>
 </tile>
 <tile id="832" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="833" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="834" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="835" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="836" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="4" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="837" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="5" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="838" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="6" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="839" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="840" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="841" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="842" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="843" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="844" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="845" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="846" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="4" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="847" type="impassable">
  <properties>
   <property name="piece" value="shaft" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="848" type="impassable">
  <properties>
   <property name="piece" value="shaft" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="852" type="counter-ns">
  <properties>
   <property name="piece" value="sluice" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="864" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="865" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="866" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="867" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="868" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="4" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="869" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="5" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="870" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="6" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="871" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="872" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="873" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="874" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="875" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="876" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="877" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="878" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="4" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="884" type="counter-ns">
  <properties>
   <property name="piece" value="sluice" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="piece" value="tuft" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="6" />
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="7" />
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="piece" value="flowers" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="piece" value="flowers" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="piece" value="flowers" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="piece" value="flowers" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="piece" value="flowers" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="piece" value="pebbles" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="piece" value="pebbles" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="piece" value="pebbles" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="piece" value="pebbles" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="piece" value="pebbles" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="piece" value="skull" />
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="piece" value="skull" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="piece" value="tumbleweed" />
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="piece" value="tumbleweed" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="piece" value="wheel" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="piece" value="hoofprints" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="piece" value="hoofprints" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="piece" value="hoofprints" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="piece" value="hoofprints" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="piece" value="straw" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="piece" value="straw" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="piece" value="straw" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="piece" value="cards" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="piece" value="cards" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="piece" value="cards" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="piece" value="campfire" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="piece" value="crops" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="piece" value="crops" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="piece" value="crops" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="piece" value="grave" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="piece" value="grave" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="piece" value="tools" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="piece" value="tools" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="piece" value="red-rug" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="piece" value="blue-rug" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="piece" value="blue-rug" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="piece" value="runner" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="piece" value="runner" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="piece" value="runner" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="piece" value="runner" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="piece" value="runner" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="piece" value="bridge" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="piece" value="bridge" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="piece" value="bridge" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="piece" value="bridge" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="piece" value="blue-rug" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="piece" value="blue-rug" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="piece" value="runner" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="piece" value="bridge" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="piece" value="runner" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="piece" value="bridge" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="piece" value="runner" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1056" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
  </properties>
 </tile>
 <tile id="1057" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1058" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1059" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1060" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
  </properties>
 </tile>
 <tile id="1061" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1062" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1063" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1064" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
  </properties>
 </tile>
 <tile id="1065" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1066" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1067" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1068" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
  </properties>
 </tile>
 <tile id="1069" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1070" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1071" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1072" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
  </properties>
 </tile>
 <tile id="1073" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1074" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1075" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1076">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1078">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1079">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1080">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1081">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1084">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1085">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1088" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1089" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1090" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1091" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1092" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1093" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1094" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1095" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1096" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1097" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1098" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1099" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1100" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1101" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1102" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1103" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1104" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1105" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1106" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1107" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1120" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1121" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1122" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1123" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1124" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1125" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1126" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1127" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1128" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1129" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1130" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1131" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1132" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1133" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1134" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1135" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1136" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1137" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1138" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1139" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1152" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1153" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1154" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1155" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1156" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1157" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1158" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1159" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1160" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1161" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1162" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1163" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1164" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1165" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1166" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1167" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1168" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1169" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1170" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1171" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="piece" value="street" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1209">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1219">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1224">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1236">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1237">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1238">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1239">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1241">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1245">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1247">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1252">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1254">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1255">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1256">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1257">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1258">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1259">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="piece" value="mud" />
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1287">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1290">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1291">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1292">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1294">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1295">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1297">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1298">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1299">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1302">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1303">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1304">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1305">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1306">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1307">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1309">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1310">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1311">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1339">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1340">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1341">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1342">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1343">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1349">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1350">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1351">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1353">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1376">
  <properties>
   <property name="piece" value="grass" />
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1378">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1379">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1380">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1381">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1382">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1383">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1385">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1386">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1387">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1388">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1389">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1390">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1391">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1392">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1394">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1395">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1396">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1397">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1398">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1399">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1400">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1401">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1402">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1403">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1404">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1405">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1406">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1407">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1408">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1409">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1410">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1412">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1413">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1414">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1415">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1416">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1417">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1418">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1419">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1421">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1422">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1423">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1424">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1425">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1426">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1427">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1428">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1429">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1430">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1431">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1432">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1433">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1434">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1435">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1436">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1437">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1438">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1439">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1440">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1441">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1442">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1443">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1444">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1445">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1446">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1447">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1448">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1449">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1450">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1451">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1472" type="impassable">
  <properties>
   <property name="piece" value="water" />
  </properties>
 </tile>
 <tile id="1473" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1474" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1475" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1476" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1477" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1478" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1479" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1480" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1481" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1482" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1483" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1484" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1485" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1486" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1487" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1488" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1489" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1490" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1491" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1492" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1493" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1494" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1495" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1496" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1497" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1498" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1499" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1500" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1501" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1502" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1503" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1504" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1505" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1506" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1507" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1508" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1509" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1510" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1511" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1512" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1513" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1514" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1515" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1516" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1517" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1518" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1519" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1520" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1521" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1522" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1523" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1524" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1525" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1526" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1527" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1528" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1529" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1530" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1531" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1532" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1533" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1534" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1535" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1536" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1537" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1538" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1539" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1540" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1541" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1542" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1543" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1544" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1545" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1546" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1547" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1568" type="wall">
  <properties>
   <property name="piece" value="rock" />
  </properties>
 </tile>
 <tile id="1569" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1570" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1571" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1572" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1573" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1574" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1575" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1576" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1577" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1578" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1579" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1580" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1581" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1582" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1583" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1584" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1585" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1586" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1587" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1588" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1589" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1590" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1591" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1592" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1593" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1594" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1595" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1596" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1597" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1598" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1599" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1600" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1601" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1602" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1603" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1604" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1605" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1606" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1607" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1608" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1609" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1610" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1611" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1612" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1613" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1614" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1615" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1616" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1617" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1618" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1619" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1620" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1621" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1622" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1623" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1624" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1625" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1626" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1627" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1628" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1629" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1630" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1631" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1632" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1633" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1634" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1635" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1636" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1637" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1638" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1639" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1640" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1641" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1642" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1643" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="timber-wall" type="edge" tile="19">
   <wangcolor name="timber-wall" color="#3fa39b" tile="19" probability="1" />
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="7" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="8" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="9" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="11" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="13" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="14" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="15" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="16" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="17" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="18" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="19" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="20" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="21" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="22" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="brick-wall" type="edge" tile="51">
   <wangcolor name="brick-wall" color="#3fa39b" tile="51" probability="1" />
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="36" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="37" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="38" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="39" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="40" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="41" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="43" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="44" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="45" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="46" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="47" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="48" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="50" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="51" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="52" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="53" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="54" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="55" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="stone-wall" type="edge" tile="83">
   <wangcolor name="stone-wall" color="#3fa39b" tile="83" probability="1" />
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="70" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="71" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="72" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="73" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="74" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="75" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="76" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="77" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="78" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="79" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="80" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="81" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="82" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="83" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="84" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="85" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="86" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="87" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="adobe-wall" type="edge" tile="115">
   <wangcolor name="adobe-wall" color="#3fa39b" tile="115" probability="1" />
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="98" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="99" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="100" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="101" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="102" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="103" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="104" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="105" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="106" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="107" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="108" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="109" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="110" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="111" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="112" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="113" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="114" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="115" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="116" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="117" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="118" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="119" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="white-wall" type="edge" tile="147">
   <wangcolor name="white-wall" color="#3fa39b" tile="147" probability="1" />
   <wangtile tileid="129" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="130" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="131" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="132" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="133" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="134" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="135" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="136" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="137" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="138" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="139" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="140" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="141" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="142" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="143" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="144" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="145" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="146" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="147" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="148" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="149" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="150" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="151" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="red-wall" type="edge" tile="179">
   <wangcolor name="red-wall" color="#3fa39b" tile="179" probability="1" />
   <wangtile tileid="161" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="162" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="163" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="164" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="165" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="166" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="167" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="168" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="169" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="170" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="171" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="172" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="173" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="174" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="175" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="176" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="177" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="178" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="179" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="180" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="181" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="182" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="183" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="green-wall" type="edge" tile="211">
   <wangcolor name="green-wall" color="#3fa39b" tile="211" probability="1" />
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="196" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="197" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="199" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="200" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="201" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="202" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="203" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="204" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="205" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="206" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="207" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="208" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="209" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="210" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="211" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="212" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="213" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="214" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="215" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="rail-fence" type="edge" tile="243">
   <wangcolor name="rail-fence" color="#3fa39b" tile="243" probability="1" />
   <wangtile tileid="225" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="226" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="227" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="228" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="229" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="230" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="231" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="232" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="233" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="234" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="235" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="236" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="237" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="238" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="239" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="240" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="241" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="242" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="243" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="244" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="245" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="picket-fence" type="edge" tile="271">
   <wangcolor name="picket-fence" color="#3fa39b" tile="271" probability="1" />
   <wangtile tileid="257" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="258" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="259" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="260" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="261" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="262" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="263" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="264" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="265" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="266" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="267" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="268" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="269" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="270" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="271" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="272" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="273" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="iron-fence" type="edge" tile="303">
   <wangcolor name="iron-fence" color="#3fa39b" tile="303" probability="1" />
   <wangtile tileid="289" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="290" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="291" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="292" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="293" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="294" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="295" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="296" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="297" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="298" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="299" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="300" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="301" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="302" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="303" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="304" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="305" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="bar" type="edge" tile="343">
   <wangcolor name="bar" color="#3fa39b" tile="343" probability="1" />
   <wangtile tileid="321" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="322" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="323" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="324" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="325" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="326" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="327" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="328" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="329" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="330" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="331" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="332" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="333" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="334" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="335" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="336" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="337" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="338" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="339" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="340" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="341" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="342" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="343" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="counter" type="edge" tile="377">
   <wangcolor name="counter" color="#3fa39b" tile="377" probability="1" />
   <wangtile tileid="353" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="354" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="355" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="356" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="357" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="358" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="359" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="360" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="361" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="362" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="363" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="364" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="365" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="366" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="367" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="368" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="369" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="370" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="371" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="372" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="373" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="374" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="375" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="376" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="377" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="railway" type="edge" tile="403">
   <wangcolor name="railway" color="#3fa39b" tile="403" probability="1" />
   <wangtile tileid="385" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="386" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="388" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="389" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="390" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="391" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="392" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="393" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="394" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="395" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="396" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="397" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="398" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="399" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="400" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="401" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="402" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="403" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="mine-track" type="edge" tile="435">
   <wangcolor name="mine-track" color="#3fa39b" tile="435" probability="1" />
   <wangtile tileid="417" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="419" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="420" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="421" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="422" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="423" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="424" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="425" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="426" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="427" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="428" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="429" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="430" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="431" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="432" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="433" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="434" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="435" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="ruts" type="edge" tile="473">
   <wangcolor name="ruts" color="#3fa39b" tile="473" probability="1" />
   <wangtile tileid="449" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="450" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="451" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="452" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="453" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="454" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="455" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="456" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="457" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="458" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="459" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="460" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="461" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="462" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="463" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="464" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="465" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="466" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="467" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="468" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="469" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="470" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="471" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="472" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="473" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="street" type="mixed" tile="1254">
   <wangcolor name="street" color="#3fa39b" tile="1254" probability="1" />
   <wangtile tileid="1185" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1186" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1187" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1188" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1189" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1190" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1191" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1192" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1193" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1194" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1195" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1196" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1197" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1198" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1199" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1200" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1201" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1202" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1203" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1204" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1205" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1206" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1207" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1208" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1209" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1210" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1211" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1212" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1213" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1214" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1215" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1216" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1217" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1218" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1219" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1220" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1221" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1222" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1223" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1224" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1225" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1226" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1227" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1228" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1229" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1230" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1231" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1232" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1233" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1234" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1235" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1236" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1237" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1238" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1239" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1240" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1241" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1242" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1243" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1244" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1245" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1246" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1247" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1248" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1249" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1250" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1251" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1252" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1253" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1254" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1255" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1256" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1257" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1258" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1259" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="mud" type="mixed" tile="1350">
   <wangcolor name="mud" color="#3fa39b" tile="1350" probability="1" />
   <wangtile tileid="1281" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1282" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1283" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1284" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1285" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1286" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1287" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1288" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1289" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1290" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1291" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1292" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1293" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1294" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1295" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1296" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1297" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1298" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1299" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1300" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1301" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1302" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1303" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1304" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1305" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1306" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1307" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1308" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1309" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1310" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1311" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1312" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1313" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1314" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1315" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1316" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1317" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1318" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1319" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1320" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1321" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1322" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1323" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1324" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1325" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1326" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1327" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1328" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1329" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1330" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1331" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1332" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1333" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1334" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1335" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1336" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1337" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1338" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1339" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1340" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1341" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1342" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1343" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1344" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1345" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1346" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1347" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1348" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1349" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1350" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1351" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1352" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1353" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1354" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1355" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="grass" type="mixed" tile="1446">
   <wangcolor name="grass" color="#3fa39b" tile="1446" probability="1" />
   <wangtile tileid="1377" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1378" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1379" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1380" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1381" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1382" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1383" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1384" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1385" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1386" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1387" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1388" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1389" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1390" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1391" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1392" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1393" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1394" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1395" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1396" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1397" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1398" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1399" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1400" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1401" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1402" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1403" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1404" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1405" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1406" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1407" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1408" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1409" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1410" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1411" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1412" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1413" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1414" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1415" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1416" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1417" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1418" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1419" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1420" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1421" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1422" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1423" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1424" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1425" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1426" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1427" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1428" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1429" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1430" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1431" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1432" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1433" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1434" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1435" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1436" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1437" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1438" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1439" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1440" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1441" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1442" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1443" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1444" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1445" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1446" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1447" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1448" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1449" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1450" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1451" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="water" type="mixed" tile="1542">
   <wangcolor name="water" color="#3fa39b" tile="1542" probability="1" />
   <wangtile tileid="1473" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1474" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1475" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1476" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1477" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1478" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1479" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1480" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1481" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1482" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1483" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1484" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1485" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1486" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1487" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1488" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1489" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1490" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1491" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1492" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1493" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1494" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1495" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1496" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1497" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1498" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1499" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1500" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1501" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1502" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1503" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1504" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1505" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1506" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1507" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1508" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1509" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1510" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1511" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1512" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1513" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1514" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1515" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1516" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1517" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1518" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1519" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1520" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1521" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1522" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1523" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1524" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1525" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1526" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1527" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1528" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1529" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1530" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1531" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1532" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1533" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1534" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1535" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1536" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1537" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1538" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1539" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1540" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1541" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1542" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1543" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1544" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1545" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1546" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1547" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="rock" type="mixed" tile="1638">
   <wangcolor name="rock" color="#3fa39b" tile="1638" probability="1" />
   <wangtile tileid="1569" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1570" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1571" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1572" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1573" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1574" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1575" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1576" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1577" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1578" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1579" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1580" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1581" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1582" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1583" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1584" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1585" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1586" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1587" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1588" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1589" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1590" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1591" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1592" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1593" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1594" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1595" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1596" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1597" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1598" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1599" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1600" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1601" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1602" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1603" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1604" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1605" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1606" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1607" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1608" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1609" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1610" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1611" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1612" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1613" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1614" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1615" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1616" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1617" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1618" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1619" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1620" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1621" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1622" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1623" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1624" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1625" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1626" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1627" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1628" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1629" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1630" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1631" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1632" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1633" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1634" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1635" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1636" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1637" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1638" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1639" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1640" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1641" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1642" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1643" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
