<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="frontier" tilewidth="96" tileheight="96" tilecount="1512" columns="28">
 <tileoffset x="-16" y="16" />
 <image source="frontier.png" width="2688" height="5184" />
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
 <tile id="21" type="window" probability="0">
  <properties>
   <property name="piece" value="timber-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="22" type="door" probability="0">
  <properties>
   <property name="piece" value="timber-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="23" type="door" probability="0">
  <properties>
   <property name="piece" value="timber-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="24" type="door" probability="0">
  <properties>
   <property name="piece" value="timber-door" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="25" type="door" probability="0">
  <properties>
   <property name="piece" value="timber-door" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="26" type="door" probability="0">
  <properties>
   <property name="piece" value="timber-door" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="27" type="door" probability="0">
  <properties>
   <property name="piece" value="timber-door" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="28" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
  </properties>
 </tile>
 <tile id="29" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="30" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="31" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="piece" value="brick-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="48" type="window" probability="0">
  <properties>
   <property name="piece" value="brick-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="49" type="window" probability="0">
  <properties>
   <property name="piece" value="brick-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="50" type="door" probability="0">
  <properties>
   <property name="piece" value="brick-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="51" type="door" probability="0">
  <properties>
   <property name="piece" value="brick-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="52" type="door" probability="0">
  <properties>
   <property name="piece" value="brick-door" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="53" type="door" probability="0">
  <properties>
   <property name="piece" value="brick-door" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="54" type="door" probability="0">
  <properties>
   <property name="piece" value="brick-door" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="55" type="door" probability="0">
  <properties>
   <property name="piece" value="brick-door" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="60" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="61" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="63" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="piece" value="stone-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="76" type="window" probability="0">
  <properties>
   <property name="piece" value="stone-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="77" type="window" probability="0">
  <properties>
   <property name="piece" value="stone-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="78" type="door" probability="0">
  <properties>
   <property name="piece" value="stone-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="79" type="door" probability="0">
  <properties>
   <property name="piece" value="stone-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="80" type="door" probability="0">
  <properties>
   <property name="piece" value="stone-door" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="81" type="door" probability="0">
  <properties>
   <property name="piece" value="stone-door" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="82" type="door" probability="0">
  <properties>
   <property name="piece" value="stone-door" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="83" type="door" probability="0">
  <properties>
   <property name="piece" value="stone-door" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
  </properties>
 </tile>
 <tile id="85" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="87" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="88" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="89" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="90" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="91" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="92" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="93" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="94" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="95" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="96" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="97" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="98" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="99" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="100" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="101" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="102" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="103" type="wall">
  <properties>
   <property name="piece" value="adobe-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="104" type="window" probability="0">
  <properties>
   <property name="piece" value="adobe-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="105" type="window" probability="0">
  <properties>
   <property name="piece" value="adobe-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="106" type="door" probability="0">
  <properties>
   <property name="piece" value="adobe-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="107" type="door" probability="0">
  <properties>
   <property name="piece" value="adobe-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="108" type="door" probability="0">
  <properties>
   <property name="piece" value="adobe-door" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="109" type="door" probability="0">
  <properties>
   <property name="piece" value="adobe-door" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="110" type="door" probability="0">
  <properties>
   <property name="piece" value="adobe-door" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="111" type="door" probability="0">
  <properties>
   <property name="piece" value="adobe-door" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="112" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
  </properties>
 </tile>
 <tile id="113" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="114" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="115" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="116" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="117" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="118" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="119" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="120" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="121" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="122" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="123" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="124" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="125" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="126" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="127" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="128" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="129" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="130" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="131" type="wall">
  <properties>
   <property name="piece" value="white-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="132" type="window" probability="0">
  <properties>
   <property name="piece" value="white-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="133" type="window" probability="0">
  <properties>
   <property name="piece" value="white-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="134" type="door" probability="0">
  <properties>
   <property name="piece" value="white-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="135" type="door" probability="0">
  <properties>
   <property name="piece" value="white-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="136" type="door" probability="0">
  <properties>
   <property name="piece" value="white-door" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="137" type="door" probability="0">
  <properties>
   <property name="piece" value="white-door" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="138" type="door" probability="0">
  <properties>
   <property name="piece" value="white-door" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="139" type="door" probability="0">
  <properties>
   <property name="piece" value="white-door" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="140" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
  </properties>
 </tile>
 <tile id="141" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="142" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="143" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="144" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="145" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="146" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="147" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="148" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="149" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="150" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="151" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="152" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="153" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="154" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="155" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="156" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="157" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="158" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="159" type="wall">
  <properties>
   <property name="piece" value="red-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="160" type="window" probability="0">
  <properties>
   <property name="piece" value="red-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="161" type="window" probability="0">
  <properties>
   <property name="piece" value="red-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="162" type="door" probability="0">
  <properties>
   <property name="piece" value="red-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="163" type="door" probability="0">
  <properties>
   <property name="piece" value="red-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="164" type="door" probability="0">
  <properties>
   <property name="piece" value="red-door" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="165" type="door" probability="0">
  <properties>
   <property name="piece" value="red-door" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="166" type="door" probability="0">
  <properties>
   <property name="piece" value="red-door" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="167" type="door" probability="0">
  <properties>
   <property name="piece" value="red-door" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="168" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
  </properties>
 </tile>
 <tile id="169" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="170" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="171" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="172" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="173" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="174" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="175" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="176" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="177" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="178" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="179" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="180" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="181" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="182" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="183" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="184" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="185" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="186" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="187" type="wall">
  <properties>
   <property name="piece" value="green-wall" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="188" type="window" probability="0">
  <properties>
   <property name="piece" value="green-window" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="189" type="window" probability="0">
  <properties>
   <property name="piece" value="green-window" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="190" type="door" probability="0">
  <properties>
   <property name="piece" value="green-door" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="191" type="door" probability="0">
  <properties>
   <property name="piece" value="green-door" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="192" type="door" probability="0">
  <properties>
   <property name="piece" value="green-door" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="193" type="door" probability="0">
  <properties>
   <property name="piece" value="green-door" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="194" type="door" probability="0">
  <properties>
   <property name="piece" value="green-door" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="195" type="door" probability="0">
  <properties>
   <property name="piece" value="green-door" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="196" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
  </properties>
 </tile>
 <tile id="197" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="198" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="199" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="200" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="201" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="202" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="203" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="204" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="205" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="206" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="207" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="208" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="209" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="210" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="211" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="212" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="213" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="214" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="215" type="fence">
  <properties>
   <property name="piece" value="rail-fence" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="216" type="gate" probability="0">
  <properties>
   <property name="piece" value="rail-gate" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="217" type="gate" probability="0">
  <properties>
   <property name="piece" value="rail-gate" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="224" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
  </properties>
 </tile>
 <tile id="225" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="226" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="227" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="228" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="229" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="230" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="231" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="232" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="233" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="234" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="235" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="236" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="237" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="238" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="239" type="fence">
  <properties>
   <property name="piece" value="picket-fence" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="240" type="gate" probability="0">
  <properties>
   <property name="piece" value="picket-gate" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="241" type="gate" probability="0">
  <properties>
   <property name="piece" value="picket-gate" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="252" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
  </properties>
 </tile>
 <tile id="253" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="254" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="255" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="256" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="257" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="258" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="259" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="260" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="261" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="262" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="263" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="264" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="265" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="266" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="267" type="fence">
  <properties>
   <property name="piece" value="iron-fence" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="268" type="gate" probability="0">
  <properties>
   <property name="piece" value="iron-gate" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="269" type="gate" probability="0">
  <properties>
   <property name="piece" value="iron-gate" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="280" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
  </properties>
 </tile>
 <tile id="281" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="282" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="283" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="284" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="285" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="286" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="287" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="288" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="289" type="counter-ns">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="290" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="291" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="292" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="293" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="294" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="295" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="296" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="297" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="298" type="counter-ew">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="299" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="300" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="301" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="302" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="303" type="furniture">
  <properties>
   <property name="piece" value="bar" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="308" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
  </properties>
 </tile>
 <tile id="309" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="310" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="311" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="312" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="313" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="314" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="315" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="316" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="317" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="318" type="counter-ns">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="319" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="320" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="321" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="322" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="323" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="324" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="325" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="326" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="327" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="328" type="counter-ew">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="329" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="330" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="331" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="332" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="333" type="furniture">
  <properties>
   <property name="piece" value="counter" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="piece" value="railway" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="piece" value="railway" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="piece" value="mine-track" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="piece" value="mine-track" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="piece" value="ruts" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="piece" value="ruts" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="420" type="furniture">
  <properties>
   <property name="piece" value="card-table" />
  </properties>
 </tile>
 <tile id="421" type="furniture">
  <properties>
   <property name="piece" value="card-table" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="422" type="furniture">
  <properties>
   <property name="piece" value="card-table" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="423" type="furniture">
  <properties>
   <property name="piece" value="table" />
  </properties>
 </tile>
 <tile id="424" type="furniture">
  <properties>
   <property name="piece" value="roulette" />
  </properties>
 </tile>
 <tile id="425" type="furniture">
  <properties>
   <property name="piece" value="roulette" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="426" type="furniture">
  <properties>
   <property name="piece" value="roulette" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="427" type="furniture">
  <properties>
   <property name="piece" value="piano" />
  </properties>
 </tile>
 <tile id="428" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="429" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="430" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="431" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="432" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="433" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
  </properties>
 </tile>
 <tile id="434" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="435" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="436" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="437" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="438" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="439" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="440" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="441" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="442" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="443" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="444" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="445" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
  </properties>
 </tile>
 <tile id="446" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="447" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="448" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="449" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="450" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="451" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="452" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="453" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="454" type="furniture">
  <properties>
   <property name="piece" value="roulette" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="455" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="456" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="457" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="458" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="459" type="furniture">
  <properties>
   <property name="piece" value="stove" />
  </properties>
 </tile>
 <tile id="460" type="furniture">
  <properties>
   <property name="piece" value="piano" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="461" type="furniture">
  <properties>
   <property name="piece" value="desk" />
  </properties>
 </tile>
 <tile id="462" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="463" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="464" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="465" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="466" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="467" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="468" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="469" type="furniture">
  <properties>
   <property name="piece" value="safe" />
  </properties>
 </tile>
 <tile id="470" type="furniture">
  <properties>
   <property name="piece" value="gold" />
  </properties>
 </tile>
 <tile id="471" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="472" type="furniture">
  <properties>
   <property name="piece" value="bottles" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="473" type="furniture">
  <properties>
   <property name="piece" value="bed" />
  </properties>
 </tile>
 <tile id="474" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="475" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="476" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="477" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="478" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="479" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="480" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="481" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="482" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="483" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="484" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="485" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="3" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="486" type="furniture">
  <properties>
   <property name="piece" value="shelves" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="487" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="488" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="489" type="furniture">
  <properties>
   <property name="piece" value="cot" />
  </properties>
 </tile>
 <tile id="490" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="491" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="492" type="furniture">
  <properties>
   <property name="piece" value="desk" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="493" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="494" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="495" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="496" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="3" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="497" type="furniture">
  <properties>
   <property name="piece" value="gun-rack" />
  </properties>
 </tile>
 <tile id="498" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
  </properties>
 </tile>
 <tile id="499" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="500" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="501" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="502" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="503" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="504" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="505" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="506" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="507" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="508" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="509" type="counter-ew">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="510" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="511" type="furniture">
  <properties>
   <property name="piece" value="bed" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="512" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="513" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="514" type="furniture">
  <properties>
   <property name="piece" value="altar" />
  </properties>
 </tile>
 <tile id="515" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="516" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="517" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="518" type="furniture">
  <properties>
   <property name="piece" value="cot" />
   <property name="form" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="519" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="520" type="furniture">
  <properties>
   <property name="piece" value="lectern" />
  </properties>
 </tile>
 <tile id="521" type="furniture">
  <properties>
   <property name="piece" value="bell" />
  </properties>
 </tile>
 <tile id="522" type="furniture">
  <properties>
   <property name="piece" value="anvil" />
  </properties>
 </tile>
 <tile id="523" type="furniture">
  <properties>
   <property name="piece" value="forge" />
  </properties>
 </tile>
 <tile id="524" type="furniture">
  <properties>
   <property name="piece" value="bathtub" />
  </properties>
 </tile>
 <tile id="525" type="furniture">
  <properties>
   <property name="piece" value="bathtub" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="526" type="furniture">
  <properties>
   <property name="piece" value="bathtub" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="527" type="furniture">
  <properties>
   <property name="piece" value="seat" />
  </properties>
 </tile>
 <tile id="528" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="529" type="furniture">
  <properties>
   <property name="piece" value="seat" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="530" type="furniture">
  <properties>
   <property name="piece" value="seat" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="531" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="532" type="furniture">
  <properties>
   <property name="piece" value="seat" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="533" type="furniture">
  <properties>
   <property name="piece" value="coffin" />
  </properties>
 </tile>
 <tile id="534" type="furniture">
  <properties>
   <property name="piece" value="coffin" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="535" type="furniture">
  <properties>
   <property name="piece" value="coffin" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="536" type="furniture">
  <properties>
   <property name="piece" value="barrel" />
  </properties>
 </tile>
 <tile id="537" type="furniture">
  <properties>
   <property name="piece" value="barrel" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="538" type="furniture">
  <properties>
   <property name="piece" value="barrels" />
  </properties>
 </tile>
 <tile id="539" type="furniture">
  <properties>
   <property name="piece" value="barrels" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="540" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="541" type="counter-ns">
  <properties>
   <property name="piece" value="pew" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="542" type="furniture">
  <properties>
   <property name="piece" value="crate" />
  </properties>
 </tile>
 <tile id="543" type="furniture">
  <properties>
   <property name="piece" value="crate" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="544" type="furniture">
  <properties>
   <property name="piece" value="crate" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="545" type="furniture">
  <properties>
   <property name="piece" value="crates" />
  </properties>
 </tile>
 <tile id="546" type="furniture">
  <properties>
   <property name="piece" value="crates" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="547" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="548" type="furniture">
  <properties>
   <property name="piece" value="sacks" />
  </properties>
 </tile>
 <tile id="549" type="furniture">
  <properties>
   <property name="piece" value="sacks" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="550" type="furniture">
  <properties>
   <property name="piece" value="hay" />
  </properties>
 </tile>
 <tile id="551" type="furniture">
  <properties>
   <property name="piece" value="hay" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="552" type="furniture">
  <properties>
   <property name="piece" value="hay" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="553" type="furniture">
  <properties>
   <property name="piece" value="hay" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="554" type="furniture">
  <properties>
   <property name="piece" value="bathtub" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="555" type="furniture">
  <properties>
   <property name="piece" value="woodpile" />
  </properties>
 </tile>
 <tile id="556" type="furniture">
  <properties>
   <property name="piece" value="trunk" />
  </properties>
 </tile>
 <tile id="557" type="furniture">
  <properties>
   <property name="piece" value="trunk" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="558" type="furniture">
  <properties>
   <property name="piece" value="trunk" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="559" type="furniture">
  <properties>
   <property name="piece" value="well" />
  </properties>
 </tile>
 <tile id="560" type="furniture">
  <properties>
   <property name="piece" value="saguaro" />
  </properties>
 </tile>
 <tile id="561" type="furniture">
  <properties>
   <property name="piece" value="saguaro" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="562" type="furniture">
  <properties>
   <property name="piece" value="saguaro" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="563" type="furniture">
  <properties>
   <property name="piece" value="coffin" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="564" type="furniture">
  <properties>
   <property name="piece" value="prickly-pear" />
  </properties>
 </tile>
 <tile id="565" type="furniture">
  <properties>
   <property name="piece" value="prickly-pear" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="566" type="furniture">
  <properties>
   <property name="piece" value="prickly-pear" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="567" type="furniture">
  <properties>
   <property name="piece" value="bush" />
  </properties>
 </tile>
 <tile id="568" type="furniture">
  <properties>
   <property name="piece" value="bush" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="569" type="furniture">
  <properties>
   <property name="piece" value="bush" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="570" type="furniture">
  <properties>
   <property name="piece" value="boulder" />
  </properties>
 </tile>
 <tile id="571" type="furniture">
  <properties>
   <property name="piece" value="boulder" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="572" type="furniture">
  <properties>
   <property name="piece" value="boulder" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="573" type="furniture">
  <properties>
   <property name="piece" value="boulder" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="574" type="furniture">
  <properties>
   <property name="piece" value="gravestone" />
  </properties>
 </tile>
 <tile id="575" type="furniture">
  <properties>
   <property name="piece" value="altar" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="576" type="furniture">
  <properties>
   <property name="piece" value="gravestone" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="577" type="furniture">
  <properties>
   <property name="piece" value="cross" />
  </properties>
 </tile>
 <tile id="578" type="furniture">
  <properties>
   <property name="piece" value="cross" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="579" type="wall">
  <properties>
   <property name="piece" value="outhouse" />
  </properties>
 </tile>
 <tile id="580" type="counter-ew">
  <properties>
   <property name="piece" value="trough" />
  </properties>
 </tile>
 <tile id="581" type="counter-ew">
  <properties>
   <property name="piece" value="trough" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="582" type="counter-ns">
  <properties>
   <property name="piece" value="trough" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="583" type="counter-ew">
  <properties>
   <property name="piece" value="bench" />
  </properties>
 </tile>
 <tile id="584" type="counter-ew">
  <properties>
   <property name="piece" value="bench" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="585" type="counter-ns">
  <properties>
   <property name="piece" value="bench" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="586" type="fence">
  <properties>
   <property name="piece" value="hitching-rail" />
  </properties>
 </tile>
 <tile id="587" type="fence">
  <properties>
   <property name="piece" value="hitching-rail" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="588" type="fence">
  <properties>
   <property name="piece" value="hitching-rail" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="589" type="furniture">
  <properties>
   <property name="piece" value="steer" />
  </properties>
 </tile>
 <tile id="590" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="591" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="592" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="593" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="594" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="595" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="596" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="597" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="598" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="2" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="599" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="3" />
  </properties>
 </tile>
 <tile id="600" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="601" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
  </properties>
 </tile>
 <tile id="602" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="603" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="604" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="605" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="606" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="607" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="608" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="609" type="wall">
  <properties>
   <property name="piece" value="spur" />
  </properties>
 </tile>
 <tile id="610" type="counter-ns">
  <properties>
   <property name="piece" value="trough" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="611" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="612" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="613" type="counter-ns">
  <properties>
   <property name="piece" value="bench" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="614" type="wall">
  <properties>
   <property name="piece" value="tent" />
  </properties>
 </tile>
 <tile id="615" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="616" type="fence">
  <properties>
   <property name="piece" value="hitching-rail" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="617" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
  </properties>
 </tile>
 <tile id="618" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="619" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="620" type="wall">
  <properties>
   <property name="piece" value="spur" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="621" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="622" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="623" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
  </properties>
 </tile>
 <tile id="624" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="625" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="626" type="wall">
  <properties>
   <property name="piece" value="spur" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="627" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="628" type="furniture">
  <properties>
   <property name="piece" value="steer" />
   <property name="form" type="int" value="3" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="629" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="630" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="631" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="632" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="633" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="634" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="635" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="636" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="637" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="638" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="639" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="640" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="641" type="wall">
  <properties>
   <property name="piece" value="spur" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="642" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="643" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="644" type="wall">
  <properties>
   <property name="piece" value="spur" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="645" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="646" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="647" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="648" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="649" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="650" type="furniture">
  <properties>
   <property name="piece" value="ore-cart" />
  </properties>
 </tile>
 <tile id="651" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="652" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="653" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="2" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="654" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="655" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="656" type="wall">
  <properties>
   <property name="piece" value="tree" />
  </properties>
 </tile>
 <tile id="657" type="wall">
  <properties>
   <property name="piece" value="tree" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="658" type="wall">
  <properties>
   <property name="piece" value="tree" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="659" type="wall">
  <properties>
   <property name="piece" value="tree" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="660" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="661" type="furniture">
  <properties>
   <property name="piece" value="wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="662" type="wall">
  <properties>
   <property name="piece" value="water-tower" />
  </properties>
 </tile>
 <tile id="663" type="wall">
  <properties>
   <property name="piece" value="water-tower" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="664" type="furniture">
  <properties>
   <property name="piece" value="ore-cart" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="665" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="666" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="667" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="668" type="wall">
  <properties>
   <property name="piece" value="covered-wagon" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="669" type="wall">
  <properties>
   <property name="piece" value="windmill" />
  </properties>
 </tile>
 <tile id="670" type="wall">
  <properties>
   <property name="piece" value="windmill" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="671" type="counter-ns">
  <properties>
   <property name="piece" value="sluice" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="672" type="wall">
  <properties>
   <property name="piece" value="crag" />
  </properties>
 </tile>
 <tile id="673" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="674" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="675" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="676" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="677" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="678" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="679" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="680" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="681" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="3" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="682" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="683" type="wall">
  <properties>
   <property name="piece" value="tent" />
   <property name="form" type="int" value="1" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="684" type="wall">
  <properties>
   <property name="piece" value="tree" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="685" type="wall">
  <properties>
   <property name="piece" value="tree" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="686" type="wall">
  <properties>
   <property name="piece" value="tree" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="687" type="wall">
  <properties>
   <property name="piece" value="tree" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="688" type="furniture">
  <properties>
   <property name="piece" value="ore" />
  </properties>
 </tile>
 <tile id="689" type="furniture">
  <properties>
   <property name="piece" value="ore" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="690" type="wall">
  <properties>
   <property name="piece" value="water-tower" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="691" type="wall">
  <properties>
   <property name="piece" value="water-tower" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="692" type="wall">
  <properties>
   <property name="piece" value="mesa" />
  </properties>
 </tile>
 <tile id="693" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="694" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="695" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="696" type="furniture">
  <properties>
   <property name="piece" value="ore" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="697" type="wall">
  <properties>
   <property name="piece" value="windmill" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="698" type="wall">
  <properties>
   <property name="piece" value="windmill" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="699" type="counter-ns">
  <properties>
   <property name="piece" value="sluice" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="700" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="701" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="702" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="703" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="704" type="furniture">
  <properties>
   <property name="piece" value="powder" />
  </properties>
 </tile>
 <tile id="705" type="furniture">
  <properties>
   <property name="piece" value="powder" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="706" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="707" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="2" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="708" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="709" type="wall">
  <properties>
   <property name="piece" value="crag" />
   <property name="look" type="int" value="3" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="710" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="711" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="712" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="713" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="714" type="wall">
  <properties>
   <property name="piece" value="butte" />
  </properties>
 </tile>
 <tile id="715" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="716" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="717" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="718" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="719" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="720" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="721" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="722" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="723" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="724" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="725" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="726" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="2" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="727" type="counter-ns">
  <properties>
   <property name="piece" value="sluice" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="728" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
  </properties>
 </tile>
 <tile id="729" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="730" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="731" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="732" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="4" />
  </properties>
 </tile>
 <tile id="733" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="5" />
  </properties>
 </tile>
 <tile id="734" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="6" />
  </properties>
 </tile>
 <tile id="735" type="wall">
  <properties>
   <property name="piece" value="tender" />
  </properties>
 </tile>
 <tile id="736" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="737" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="738" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="739" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="740" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="741" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="742" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="743" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="744" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="745" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="746" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="747" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="748" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="749" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="750" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="751" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="752" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="753" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="2" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="754" type="wall">
  <properties>
   <property name="piece" value="butte" />
   <property name="look" type="int" value="2" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="755" type="furniture">
  <properties>
   <property name="piece" value="pit-prop" />
  </properties>
 </tile>
 <tile id="756" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="757" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="758" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="759" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="760" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="4" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="761" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="5" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="762" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="6" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="763" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="764" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="765" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="766" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="767" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="768" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="769" type="wall">
  <properties>
   <property name="piece" value="mesa" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="770" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
  </properties>
 </tile>
 <tile id="771" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="772" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="773" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="774" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="4" />
  </properties>
 </tile>
 <tile id="775" type="impassable">
  <properties>
   <property name="piece" value="shaft" />
  </properties>
 </tile>
 <tile id="776" type="impassable">
  <properties>
   <property name="piece" value="shaft" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="777" type="counter-ew">
  <properties>
   <property name="piece" value="sluice" />
  </properties>
 </tile>
 <tile id="778" type="counter-ew">
  <properties>
   <property name="piece" value="sluice" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="779" type="counter-ew">
  <properties>
   <property name="piece" value="sluice" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="piece" value="tuft" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="784" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="785" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="786" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="787" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="788" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="4" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="789" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="5" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="790" type="wall">
  <properties>
   <property name="piece" value="locomotive" />
   <property name="column" type="int" value="6" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="791" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="792" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="793" type="wall">
  <properties>
   <property name="piece" value="tender" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="6" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="piece" value="tuft" />
   <property name="look" type="int" value="7" />
  </properties>
 </tile>
 <tile id="798" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="799" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="800" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="801" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="802" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="4" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="803" type="impassable">
  <properties>
   <property name="piece" value="shaft" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="804" type="impassable">
  <properties>
   <property name="piece" value="shaft" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="piece" value="flowers" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="piece" value="flowers" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="piece" value="flowers" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="piece" value="flowers" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="piece" value="flowers" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="piece" value="pebbles" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="piece" value="pebbles" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="piece" value="pebbles" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="piece" value="pebbles" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="piece" value="pebbles" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="piece" value="skull" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="piece" value="skull" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="piece" value="tumbleweed" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="piece" value="tumbleweed" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="piece" value="wheel" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="piece" value="hoofprints" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="piece" value="hoofprints" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="piece" value="hoofprints" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="piece" value="hoofprints" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="piece" value="straw" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="piece" value="straw" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="826" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="827" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="828" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="829" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="830" type="furniture">
  <properties>
   <property name="piece" value="log-car" />
   <property name="column" type="int" value="4" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="piece" value="straw" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="piece" value="cards" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="piece" value="cards" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="piece" value="cards" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="piece" value="campfire" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="piece" value="crops" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="piece" value="crops" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="piece" value="crops" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="piece" value="grave" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="piece" value="grave" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="piece" value="tools" />
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="piece" value="tools" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="piece" value="cracked-earth" />
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="2" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="3" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="piece" value="lamplight" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="piece" value="lamplight" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="piece" value="lamplight" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="piece" value="reeds" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="piece" value="reeds" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="piece" value="reeds" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="piece" value="reeds" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="piece" value="coupling" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="piece" value="truck" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="piece" value="truck" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="piece" value="red-rug" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="piece" value="blue-rug" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="piece" value="blue-rug" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="piece" value="runner" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="2" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="piece" value="cracked-earth" />
   <property name="look" type="int" value="3" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="piece" value="lamplight" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="piece" value="lamplight" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="piece" value="lamplight" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="piece" value="runner" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="piece" value="runner" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="piece" value="runner" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="piece" value="runner" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="piece" value="bridge" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="piece" value="truck" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="piece" value="truck" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="piece" value="blue-rug" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="piece" value="blue-rug" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="piece" value="runner" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="piece" value="bridge" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="piece" value="bridge" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="piece" value="bridge" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="piece" value="lamplight" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="piece" value="lamplight" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="piece" value="lamplight" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="piece" value="bridge" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="piece" value="truck" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="piece" value="truck" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="piece" value="red-rug" />
   <property name="form" type="int" value="1" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="piece" value="runner" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="piece" value="bridge" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="piece" value="runner" />
   <property name="form" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="980" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
  </properties>
 </tile>
 <tile id="981" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="982" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="983" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="984" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
  </properties>
 </tile>
 <tile id="985" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="986" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="987" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="988" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
  </properties>
 </tile>
 <tile id="989" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="990" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="991" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="992" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
  </properties>
 </tile>
 <tile id="993" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="994" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="995" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="996" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
  </properties>
 </tile>
 <tile id="997" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="1" />
  </properties>
 </tile>
 <tile id="998" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="2" />
  </properties>
 </tile>
 <tile id="999" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="68" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1008" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1009" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1010" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1011" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1012" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1013" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1014" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1015" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1016" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1017" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1018" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1019" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1020" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1021" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1022" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1023" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1024" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1025" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1026" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1027" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="piece" value="boardwalk" />
   <property name="form" type="int" value="17" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1036" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1037" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1038" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1039" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1040" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1041" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1042" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1043" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1044" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1045" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1046" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1047" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1048" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1049" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1050" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1051" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1052" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1053" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1054" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1055" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1064" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1065" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1066" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1067" type="floor">
  <properties>
   <property name="piece" value="oak-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1068" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1069" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1070" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1071" type="floor">
  <properties>
   <property name="piece" value="pine-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1072" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1073" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1074" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1075" type="floor">
  <properties>
   <property name="piece" value="stone-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1076" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1077" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1078" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1079" type="floor">
  <properties>
   <property name="piece" value="tile-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1080" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1081" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="1" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1082" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="2" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1083" type="floor">
  <properties>
   <property name="piece" value="straw-floor" />
   <property name="column" type="int" value="3" />
   <property name="row" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="piece" value="street" />
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1096">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1097">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1101">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1116">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1117">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1134">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1140">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="6" />
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="piece" value="street" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="piece" value="mud" />
  </properties>
 </tile>
 <tile id="1177">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1178">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1179">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1209">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1219">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1224">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1236">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1237">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1238">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1239">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1241">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1245">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1247">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1252">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="6" />
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="piece" value="mud" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="piece" value="grass" />
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1262">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1263">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1268">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1270">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1271">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1272">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1273">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1274">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1275">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1276">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1277">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1278">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1279">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1287">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1290">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1291">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1292">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1294">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1295">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1297">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1298">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1299">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1302">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1303">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1304">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1305">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1306">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1307">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1309">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1310">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1311">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="6" />
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="piece" value="grass" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1344" type="impassable">
  <properties>
   <property name="piece" value="water" />
  </properties>
 </tile>
 <tile id="1345" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1346" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1347" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1348" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1349" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1350" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1351" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1352" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1353" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1354" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1355" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1356" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1357" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1358" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1359" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1360" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1361" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1362" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1363" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1364" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1365" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1366" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1367" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1368" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1369" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1370" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1371" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1372" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1373" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1374" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1375" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1376" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1377" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1378" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1379" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1380" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1381" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1382" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1383" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1384" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1385" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1386" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1387" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1388" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1389" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1390" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1391" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1392" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1393" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1394" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1395" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1396" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1397" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1398" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1399" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1400" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1401" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1402" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1403" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1404" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1405" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1406" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1407" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1408" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1409" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1410" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1411" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1412" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1413" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1414" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1415" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1416" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1417" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1418" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1419" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1420" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="6" />
  </properties>
 </tile>
 <tile id="1421" type="impassable">
  <properties>
   <property name="piece" value="water" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1428" type="wall">
  <properties>
   <property name="piece" value="rock" />
  </properties>
 </tile>
 <tile id="1429" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1430" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1431" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1432" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="7" />
  </properties>
 </tile>
 <tile id="1433" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="16" />
  </properties>
 </tile>
 <tile id="1434" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1435" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="20" />
  </properties>
 </tile>
 <tile id="1436" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="21" />
  </properties>
 </tile>
 <tile id="1437" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="23" />
  </properties>
 </tile>
 <tile id="1438" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="28" />
  </properties>
 </tile>
 <tile id="1439" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="29" />
  </properties>
 </tile>
 <tile id="1440" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="31" />
  </properties>
 </tile>
 <tile id="1441" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1442" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1443" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="31" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1444" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="64" />
  </properties>
 </tile>
 <tile id="1445" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="65" />
  </properties>
 </tile>
 <tile id="1446" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="68" />
  </properties>
 </tile>
 <tile id="1447" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="69" />
  </properties>
 </tile>
 <tile id="1448" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="71" />
  </properties>
 </tile>
 <tile id="1449" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="80" />
  </properties>
 </tile>
 <tile id="1450" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="81" />
  </properties>
 </tile>
 <tile id="1451" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="84" />
  </properties>
 </tile>
 <tile id="1452" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="85" />
  </properties>
 </tile>
 <tile id="1453" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="87" />
  </properties>
 </tile>
 <tile id="1454" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1455" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1456" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="87" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1457" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="92" />
  </properties>
 </tile>
 <tile id="1458" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="93" />
  </properties>
 </tile>
 <tile id="1459" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1460" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1461" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="93" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1462" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="95" />
  </properties>
 </tile>
 <tile id="1463" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="112" />
  </properties>
 </tile>
 <tile id="1464" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="113" />
  </properties>
 </tile>
 <tile id="1465" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="116" />
  </properties>
 </tile>
 <tile id="1466" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="117" />
  </properties>
 </tile>
 <tile id="1467" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1468" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1469" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="117" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1470" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="119" />
  </properties>
 </tile>
 <tile id="1471" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="124" />
  </properties>
 </tile>
 <tile id="1472" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1473" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1474" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="124" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1475" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="125" />
  </properties>
 </tile>
 <tile id="1476" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="127" />
  </properties>
 </tile>
 <tile id="1477" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="193" />
  </properties>
 </tile>
 <tile id="1478" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="197" />
  </properties>
 </tile>
 <tile id="1479" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="199" />
  </properties>
 </tile>
 <tile id="1480" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1481" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1482" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="199" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1483" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="209" />
  </properties>
 </tile>
 <tile id="1484" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="213" />
  </properties>
 </tile>
 <tile id="1485" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1486" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1487" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="213" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1488" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="215" />
  </properties>
 </tile>
 <tile id="1489" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="221" />
  </properties>
 </tile>
 <tile id="1490" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="223" />
  </properties>
 </tile>
 <tile id="1491" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="241" />
  </properties>
 </tile>
 <tile id="1492" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1493" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1494" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="241" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1495" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="245" />
  </properties>
 </tile>
 <tile id="1496" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="247" />
  </properties>
 </tile>
 <tile id="1497" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="253" />
  </properties>
 </tile>
 <tile id="1498" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
  </properties>
 </tile>
 <tile id="1499" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1500" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="2" />
  </properties>
 </tile>
 <tile id="1501" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1502" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1503" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="5" />
  </properties>
 </tile>
 <tile id="1504" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="6" />
  </properties>
 </tile>
 <tile id="1505" type="wall">
  <properties>
   <property name="piece" value="rock" />
   <property name="form" type="int" value="255" />
   <property name="look" type="int" value="7" />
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
   <wangtile tileid="21" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="22" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="23" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="24" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="25" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="26" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="27" wangid="0,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="brick-wall" type="edge" tile="47">
   <wangcolor name="brick-wall" color="#3fa39b" tile="47" probability="1" />
   <wangtile tileid="29" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="30" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="31" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="32" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="33" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="34" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="35" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="36" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="37" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="38" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="39" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="40" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="41" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="42" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="43" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="44" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="45" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="46" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="48" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="50" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="51" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="52" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="53" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="54" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="55" wangid="0,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="stone-wall" type="edge" tile="75">
   <wangcolor name="stone-wall" color="#3fa39b" tile="75" probability="1" />
   <wangtile tileid="57" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="58" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="59" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="60" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="61" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="62" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="63" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="64" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="65" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="66" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="67" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="68" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="69" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="70" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="71" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="72" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="73" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="74" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="75" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="76" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="77" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="78" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="79" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="80" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="81" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="82" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="83" wangid="0,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="adobe-wall" type="edge" tile="103">
   <wangcolor name="adobe-wall" color="#3fa39b" tile="103" probability="1" />
   <wangtile tileid="85" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="86" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="87" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="88" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="89" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="90" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="91" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="92" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="93" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="94" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="96" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="97" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="98" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="99" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="100" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="102" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="103" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="104" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="105" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="106" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="107" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="108" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="109" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="110" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="111" wangid="0,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="white-wall" type="edge" tile="131">
   <wangcolor name="white-wall" color="#3fa39b" tile="131" probability="1" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="115" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="116" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="117" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="118" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="119" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="120" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="121" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="122" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="123" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="124" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="125" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="126" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="127" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="128" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="129" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="130" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="131" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="132" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="133" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="134" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="135" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="136" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="137" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="138" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="139" wangid="0,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="red-wall" type="edge" tile="159">
   <wangcolor name="red-wall" color="#3fa39b" tile="159" probability="1" />
   <wangtile tileid="141" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="142" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="143" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="144" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="145" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="146" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="147" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="148" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="149" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="150" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="151" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="152" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="153" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="154" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="155" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="156" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="157" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="158" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="159" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="160" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="161" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="162" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="163" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="164" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="165" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="166" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="167" wangid="0,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="green-wall" type="edge" tile="187">
   <wangcolor name="green-wall" color="#3fa39b" tile="187" probability="1" />
   <wangtile tileid="169" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="170" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="171" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="172" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="173" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="174" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="175" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="176" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="177" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="178" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="179" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="180" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="181" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="182" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="183" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="184" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="185" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="186" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="187" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="188" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="189" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="190" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="191" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="192" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="193" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="194" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="195" wangid="0,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="rail-fence" type="edge" tile="215">
   <wangcolor name="rail-fence" color="#3fa39b" tile="215" probability="1" />
   <wangtile tileid="197" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="198" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="199" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="200" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="201" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="202" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="203" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="204" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="205" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="206" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="207" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="208" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="209" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="210" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="211" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="212" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="213" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="214" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="215" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="216" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="217" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="picket-fence" type="edge" tile="239">
   <wangcolor name="picket-fence" color="#3fa39b" tile="239" probability="1" />
   <wangtile tileid="225" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="226" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="227" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="228" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="229" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="230" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="231" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="232" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="233" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="234" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="235" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="236" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="237" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="238" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="239" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="240" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="241" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="iron-fence" type="edge" tile="267">
   <wangcolor name="iron-fence" color="#3fa39b" tile="267" probability="1" />
   <wangtile tileid="253" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="254" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="255" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="256" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="257" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="258" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="259" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="260" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="261" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="262" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="263" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="264" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="265" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="266" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="267" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="268" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="269" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="bar" type="edge" tile="303">
   <wangcolor name="bar" color="#3fa39b" tile="303" probability="1" />
   <wangtile tileid="281" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="282" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="283" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="284" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="285" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="286" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="287" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="288" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="289" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="290" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="291" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="292" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="293" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="294" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="295" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="296" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="297" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="298" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="299" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="300" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="301" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="302" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="303" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="counter" type="edge" tile="333">
   <wangcolor name="counter" color="#3fa39b" tile="333" probability="1" />
   <wangtile tileid="309" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="310" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="311" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="312" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="313" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="314" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="315" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="316" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="317" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="318" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="319" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="320" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="321" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="322" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="323" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="324" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="325" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="326" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="327" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="328" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="329" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="330" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="331" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="332" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="333" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="railway" type="edge" tile="355">
   <wangcolor name="railway" color="#3fa39b" tile="355" probability="1" />
   <wangtile tileid="337" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="338" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="339" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="340" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="341" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="342" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="343" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="344" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="345" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="346" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="347" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="348" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="349" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="350" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="351" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="352" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="353" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="354" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="355" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="mine-track" type="edge" tile="383">
   <wangcolor name="mine-track" color="#3fa39b" tile="383" probability="1" />
   <wangtile tileid="365" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="366" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="367" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="368" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="369" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="370" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="371" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="372" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="373" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="374" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="375" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="376" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="377" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="378" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="379" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="380" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="381" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="382" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="383" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="ruts" type="edge" tile="417">
   <wangcolor name="ruts" color="#3fa39b" tile="417" probability="1" />
   <wangtile tileid="393" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="394" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="395" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="396" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="397" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="398" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="399" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="400" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="401" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="402" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="403" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="404" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="405" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="406" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="407" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="408" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="409" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="410" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="411" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="412" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="413" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="414" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="415" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="416" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="417" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="street" type="mixed" tile="1162">
   <wangcolor name="street" color="#3fa39b" tile="1162" probability="1" />
   <wangtile tileid="1093" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1094" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1095" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1096" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1097" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1098" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1099" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1100" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1101" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1102" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1103" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1104" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1105" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1106" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1107" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1108" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1109" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1110" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1111" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1112" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1113" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1114" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1115" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1116" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1117" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1118" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1119" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1120" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1121" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1122" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1123" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1124" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1125" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1126" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1127" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1128" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1129" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1130" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1131" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1132" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1133" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1134" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1135" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1136" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1137" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1138" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1139" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1140" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1141" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1142" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1143" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1144" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1145" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1146" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1147" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1148" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1149" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1150" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1151" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1152" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1153" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1154" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1155" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1156" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1157" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1158" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1159" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1160" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1161" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1162" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1163" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1164" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1165" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1166" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1167" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1168" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1169" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="mud" type="mixed" tile="1246">
   <wangcolor name="mud" color="#3fa39b" tile="1246" probability="1" />
   <wangtile tileid="1177" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1178" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1179" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1180" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1181" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1182" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1183" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1184" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1185" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1186" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1187" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1188" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1189" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1190" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1191" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1192" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1193" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1194" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1195" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1196" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1197" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1198" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1199" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1200" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1201" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1202" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1203" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1204" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1205" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1206" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1207" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1208" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1209" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1210" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1211" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1212" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1213" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1214" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1215" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1216" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1217" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1218" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1219" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1220" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1221" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1222" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1223" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1224" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1225" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1226" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1227" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1228" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1229" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1230" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1231" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1232" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1233" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1234" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1235" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1236" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1237" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1238" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1239" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1240" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1241" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1242" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1243" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1244" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1245" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1246" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1247" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1248" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1249" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1250" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1251" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1252" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1253" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="grass" type="mixed" tile="1330">
   <wangcolor name="grass" color="#3fa39b" tile="1330" probability="1" />
   <wangtile tileid="1261" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1262" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1263" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1264" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1265" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1266" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1267" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1268" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1269" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1270" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1271" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1272" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1273" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1274" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1275" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1276" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1277" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1278" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1279" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1280" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1281" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1282" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1283" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1284" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1285" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1286" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1287" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1288" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1289" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1290" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1291" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1292" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1293" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1294" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1295" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1296" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1297" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1298" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1299" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1300" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1301" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1302" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1303" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1304" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1305" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1306" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1307" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1308" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1309" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1310" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1311" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1312" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1313" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1314" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1315" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1316" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1317" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1318" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1319" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1320" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1321" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1322" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1323" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1324" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1325" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1326" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1327" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1328" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1329" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1330" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1331" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1332" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1333" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1334" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1335" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1336" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1337" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="water" type="mixed" tile="1414">
   <wangcolor name="water" color="#3fa39b" tile="1414" probability="1" />
   <wangtile tileid="1345" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1346" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1347" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1348" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1349" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1350" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1351" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1352" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1353" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1354" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1355" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1356" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1357" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1358" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1359" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1360" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1361" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1362" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1363" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1364" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1365" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1366" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1367" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1368" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1369" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1370" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1371" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1372" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1373" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1374" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1375" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1376" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1377" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1378" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1379" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1380" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1381" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1382" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1383" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1384" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1385" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1386" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1387" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1388" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1389" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1390" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1391" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1392" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1393" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1394" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1395" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1396" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1397" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1398" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1399" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1400" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1401" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1402" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1403" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1404" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1405" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1406" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1407" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1408" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1409" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1410" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1411" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1412" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1413" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1414" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1415" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1416" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1417" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1418" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1419" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1420" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1421" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="rock" type="mixed" tile="1498">
   <wangcolor name="rock" color="#3fa39b" tile="1498" probability="1" />
   <wangtile tileid="1429" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1430" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1431" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1432" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1433" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1434" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1435" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1436" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1437" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1438" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1439" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1440" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1441" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1442" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1443" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1444" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1445" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1446" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1447" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1448" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1449" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1450" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1451" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1452" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1453" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1454" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1455" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1456" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1457" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1458" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1459" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1460" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1461" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1462" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1463" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1464" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1465" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1466" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1467" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1468" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1469" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1470" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1471" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1472" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1473" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1474" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1475" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1476" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1477" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1478" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1479" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1480" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1481" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1482" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1483" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1484" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1485" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1486" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1487" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1488" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1489" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1490" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1491" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1492" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1493" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1494" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1495" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1496" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1497" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1498" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1499" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1500" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1501" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1502" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1503" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1504" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1505" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
