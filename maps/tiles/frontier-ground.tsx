<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="frontier-ground" tilewidth="64" tileheight="64" tilecount="768" columns="32">
 <image source="frontier-ground.jpg" width="2048" height="1536" />
</tileset>
