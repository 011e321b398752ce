<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="1088" columns="32">
 <image source="tiles.png" width="512" height="544"/>
 <tile id="30">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rampart"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rampart"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rampart"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rampart"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rampart"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rampart"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="96" duration="320"/>
   <frame tileid="102" duration="320"/>
   <frame tileid="108" duration="320"/>
   <frame tileid="114" duration="320"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="97" duration="320"/>
   <frame tileid="103" duration="320"/>
   <frame tileid="109" duration="320"/>
   <frame tileid="115" duration="320"/>
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="98" duration="320"/>
   <frame tileid="104" duration="320"/>
   <frame tileid="110" duration="320"/>
   <frame tileid="116" duration="320"/>
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="99" duration="320"/>
   <frame tileid="105" duration="320"/>
   <frame tileid="111" duration="320"/>
   <frame tileid="117" duration="320"/>
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="100" duration="320"/>
   <frame tileid="106" duration="320"/>
   <frame tileid="112" duration="320"/>
   <frame tileid="118" duration="320"/>
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="101" duration="320"/>
   <frame tileid="107" duration="320"/>
   <frame tileid="113" duration="320"/>
   <frame tileid="119" duration="320"/>
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="fruit stall"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="fruit stall"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="fruit stall"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="oak"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="oak"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="128" duration="320"/>
   <frame tileid="134" duration="320"/>
   <frame tileid="140" duration="320"/>
   <frame tileid="146" duration="320"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="129" duration="320"/>
   <frame tileid="135" duration="320"/>
   <frame tileid="141" duration="320"/>
   <frame tileid="147" duration="320"/>
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="130" duration="320"/>
   <frame tileid="136" duration="320"/>
   <frame tileid="142" duration="320"/>
   <frame tileid="148" duration="320"/>
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="131" duration="320"/>
   <frame tileid="137" duration="320"/>
   <frame tileid="143" duration="320"/>
   <frame tileid="149" duration="320"/>
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="132" duration="320"/>
   <frame tileid="138" duration="320"/>
   <frame tileid="144" duration="320"/>
   <frame tileid="150" duration="320"/>
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="133" duration="320"/>
   <frame tileid="139" duration="320"/>
   <frame tileid="145" duration="320"/>
   <frame tileid="151" duration="320"/>
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fruit stall"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fruit stall"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fruit stall"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="oak"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="oak"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="160" duration="320"/>
   <frame tileid="166" duration="320"/>
   <frame tileid="172" duration="320"/>
   <frame tileid="178" duration="320"/>
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="161" duration="320"/>
   <frame tileid="167" duration="320"/>
   <frame tileid="173" duration="320"/>
   <frame tileid="179" duration="320"/>
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="162" duration="320"/>
   <frame tileid="168" duration="320"/>
   <frame tileid="174" duration="320"/>
   <frame tileid="180" duration="320"/>
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="163" duration="320"/>
   <frame tileid="169" duration="320"/>
   <frame tileid="175" duration="320"/>
   <frame tileid="181" duration="320"/>
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="164" duration="320"/>
   <frame tileid="170" duration="320"/>
   <frame tileid="176" duration="320"/>
   <frame tileid="182" duration="320"/>
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="165" duration="320"/>
   <frame tileid="171" duration="320"/>
   <frame tileid="177" duration="320"/>
   <frame tileid="183" duration="320"/>
  </animation>
 </tile>
 <tile id="187">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fruit stall"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fruit stall"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fruit stall"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="oak"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="oak"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cypress"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cypress"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bush"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rose bush"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="thatched cottage"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="cafe"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="workshop"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gorse"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="library"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="greens stall"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="greens stall"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="greens stall"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="sweets stall"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="sweets stall"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="sweets stall"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="campfire"/>
  </properties>
  <animation>
   <frame tileid="375" duration="140"/>
   <frame tileid="376" duration="140"/>
   <frame tileid="377" duration="140"/>
   <frame tileid="378" duration="140"/>
  </animation>
 </tile>
 <tile id="379">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="pine"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="pine"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tower"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cherry"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cherry"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="apple"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="apple"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="hedge 1"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="hedge 2"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="hedge 3"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rock"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="red tulips"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="greens stall"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="greens stall"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="greens stall"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="sweets stall"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="sweets stall"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="sweets stall"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gold tulips"/>
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="purple tulips"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cabbage"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="pumpkin"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="pine"/>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="pine"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="carrots"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="wheat"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="stump"/>
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cherry"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cherry"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="apple"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="apple"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="tall grass"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="white specks"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="pink specks"/>
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="toadstools"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="lily"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="greens stall"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="greens stall"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="greens stall"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="sweets stall"/>
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="sweets stall"/>
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="sweets stall"/>
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="lotus"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="reeds"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="poppies"/>
  </properties>
  <animation>
   <frame tileid="441" duration="600"/>
   <frame tileid="442" duration="600"/>
  </animation>
 </tile>
 <tile id="443">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="pine"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="pine"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="tiled cottage"/>
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="daisies"/>
  </properties>
  <animation>
   <frame tileid="453" duration="600"/>
   <frame tileid="454" duration="600"/>
  </animation>
 </tile>
 <tile id="455">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="sign"/>
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cherry"/>
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cherry"/>
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="apple"/>
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="apple"/>
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="cornflowers"/>
  </properties>
  <animation>
   <frame tileid="460" duration="600"/>
   <frame tileid="461" duration="600"/>
  </animation>
 </tile>
 <tile id="462">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="barrel"/>
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="anvil"/>
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="postbox"/>
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crate"/>
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="hay"/>
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bench"/>
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bench"/>
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="logs"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="logs"/>
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boat"/>
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boat"/>
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="pink planter"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="blue planter"/>
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great oak"/>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lamp"/>
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="statue"/>
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="480" duration="240"/>
   <frame tileid="485" duration="240"/>
   <frame tileid="490" duration="240"/>
   <frame tileid="495" duration="240"/>
   <frame tileid="500" duration="240"/>
   <frame tileid="505" duration="240"/>
  </animation>
 </tile>
 <tile id="481">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="481" duration="240"/>
   <frame tileid="486" duration="240"/>
   <frame tileid="491" duration="240"/>
   <frame tileid="496" duration="240"/>
   <frame tileid="501" duration="240"/>
   <frame tileid="506" duration="240"/>
  </animation>
 </tile>
 <tile id="482">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="482" duration="240"/>
   <frame tileid="487" duration="240"/>
   <frame tileid="492" duration="240"/>
   <frame tileid="497" duration="240"/>
   <frame tileid="502" duration="240"/>
   <frame tileid="507" duration="240"/>
  </animation>
 </tile>
 <tile id="483">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="483" duration="240"/>
   <frame tileid="488" duration="240"/>
   <frame tileid="493" duration="240"/>
   <frame tileid="498" duration="240"/>
   <frame tileid="503" duration="240"/>
   <frame tileid="508" duration="240"/>
  </animation>
 </tile>
 <tile id="484">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="484" duration="240"/>
   <frame tileid="489" duration="240"/>
   <frame tileid="494" duration="240"/>
   <frame tileid="499" duration="240"/>
   <frame tileid="504" duration="240"/>
   <frame tileid="509" duration="240"/>
  </animation>
 </tile>
 <tile id="510">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lamp"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="statue"/>
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="512" duration="240"/>
   <frame tileid="517" duration="240"/>
   <frame tileid="522" duration="240"/>
   <frame tileid="527" duration="240"/>
   <frame tileid="532" duration="240"/>
   <frame tileid="537" duration="240"/>
  </animation>
 </tile>
 <tile id="513">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="513" duration="240"/>
   <frame tileid="518" duration="240"/>
   <frame tileid="523" duration="240"/>
   <frame tileid="528" duration="240"/>
   <frame tileid="533" duration="240"/>
   <frame tileid="538" duration="240"/>
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="514" duration="240"/>
   <frame tileid="519" duration="240"/>
   <frame tileid="524" duration="240"/>
   <frame tileid="529" duration="240"/>
   <frame tileid="534" duration="240"/>
   <frame tileid="539" duration="240"/>
  </animation>
 </tile>
 <tile id="515">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="515" duration="240"/>
   <frame tileid="520" duration="240"/>
   <frame tileid="525" duration="240"/>
   <frame tileid="530" duration="240"/>
   <frame tileid="535" duration="240"/>
   <frame tileid="540" duration="240"/>
  </animation>
 </tile>
 <tile id="516">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="516" duration="240"/>
   <frame tileid="521" duration="240"/>
   <frame tileid="526" duration="240"/>
   <frame tileid="531" duration="240"/>
   <frame tileid="536" duration="240"/>
   <frame tileid="541" duration="240"/>
  </animation>
 </tile>
 <tile id="542">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scarecrow"/>
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="544" duration="240"/>
   <frame tileid="549" duration="240"/>
   <frame tileid="554" duration="240"/>
   <frame tileid="559" duration="240"/>
   <frame tileid="564" duration="240"/>
   <frame tileid="569" duration="240"/>
  </animation>
 </tile>
 <tile id="545">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="545" duration="240"/>
   <frame tileid="550" duration="240"/>
   <frame tileid="555" duration="240"/>
   <frame tileid="560" duration="240"/>
   <frame tileid="565" duration="240"/>
   <frame tileid="570" duration="240"/>
  </animation>
 </tile>
 <tile id="546">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="546" duration="240"/>
   <frame tileid="551" duration="240"/>
   <frame tileid="556" duration="240"/>
   <frame tileid="561" duration="240"/>
   <frame tileid="566" duration="240"/>
   <frame tileid="571" duration="240"/>
  </animation>
 </tile>
 <tile id="547">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="547" duration="240"/>
   <frame tileid="552" duration="240"/>
   <frame tileid="557" duration="240"/>
   <frame tileid="562" duration="240"/>
   <frame tileid="567" duration="240"/>
   <frame tileid="572" duration="240"/>
  </animation>
 </tile>
 <tile id="548">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="548" duration="240"/>
   <frame tileid="553" duration="240"/>
   <frame tileid="558" duration="240"/>
   <frame tileid="563" duration="240"/>
   <frame tileid="568" duration="240"/>
   <frame tileid="573" duration="240"/>
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="scarecrow"/>
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="576" duration="240"/>
   <frame tileid="581" duration="240"/>
   <frame tileid="586" duration="240"/>
   <frame tileid="591" duration="240"/>
   <frame tileid="596" duration="240"/>
   <frame tileid="601" duration="240"/>
  </animation>
 </tile>
 <tile id="577">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="577" duration="240"/>
   <frame tileid="582" duration="240"/>
   <frame tileid="587" duration="240"/>
   <frame tileid="592" duration="240"/>
   <frame tileid="597" duration="240"/>
   <frame tileid="602" duration="240"/>
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="578" duration="240"/>
   <frame tileid="583" duration="240"/>
   <frame tileid="588" duration="240"/>
   <frame tileid="593" duration="240"/>
   <frame tileid="598" duration="240"/>
   <frame tileid="603" duration="240"/>
  </animation>
 </tile>
 <tile id="579">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="579" duration="240"/>
   <frame tileid="584" duration="240"/>
   <frame tileid="589" duration="240"/>
   <frame tileid="594" duration="240"/>
   <frame tileid="599" duration="240"/>
   <frame tileid="604" duration="240"/>
  </animation>
 </tile>
 <tile id="580">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="580" duration="240"/>
   <frame tileid="585" duration="240"/>
   <frame tileid="590" duration="240"/>
   <frame tileid="595" duration="240"/>
   <frame tileid="600" duration="240"/>
   <frame tileid="605" duration="240"/>
  </animation>
 </tile>
 <tile id="606">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="red parasol"/>
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="red parasol"/>
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="609" duration="240"/>
   <frame tileid="614" duration="240"/>
   <frame tileid="619" duration="240"/>
   <frame tileid="624" duration="240"/>
   <frame tileid="629" duration="240"/>
   <frame tileid="634" duration="240"/>
  </animation>
 </tile>
 <tile id="610">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="610" duration="240"/>
   <frame tileid="615" duration="240"/>
   <frame tileid="620" duration="240"/>
   <frame tileid="625" duration="240"/>
   <frame tileid="630" duration="240"/>
   <frame tileid="635" duration="240"/>
  </animation>
 </tile>
 <tile id="611">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="windmill"/>
  </properties>
  <animation>
   <frame tileid="611" duration="240"/>
   <frame tileid="616" duration="240"/>
   <frame tileid="621" duration="240"/>
   <frame tileid="626" duration="240"/>
   <frame tileid="631" duration="240"/>
   <frame tileid="636" duration="240"/>
  </animation>
 </tile>
 <tile id="638">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="red parasol"/>
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="red parasol"/>
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="windmill"/>
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="windmill"/>
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="windmill"/>
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="windmill"/>
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="teal parasol"/>
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="teal parasol"/>
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="673" duration="140"/>
   <frame tileid="677" duration="140"/>
   <frame tileid="681" duration="140"/>
   <frame tileid="685" duration="140"/>
  </animation>
 </tile>
 <tile id="674">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="674" duration="140"/>
   <frame tileid="678" duration="140"/>
   <frame tileid="682" duration="140"/>
   <frame tileid="686" duration="140"/>
  </animation>
 </tile>
 <tile id="688">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tent"/>
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tent"/>
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tent"/>
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fence 1"/>
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fence 2"/>
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fence 3"/>
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fence 4"/>
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fence 5"/>
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fence 6"/>
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fence 7"/>
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fence 8"/>
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="teal parasol"/>
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="teal parasol"/>
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="704" duration="140"/>
   <frame tileid="708" duration="140"/>
   <frame tileid="712" duration="140"/>
   <frame tileid="716" duration="140"/>
  </animation>
 </tile>
 <tile id="705">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="705" duration="140"/>
   <frame tileid="709" duration="140"/>
   <frame tileid="713" duration="140"/>
   <frame tileid="717" duration="140"/>
  </animation>
 </tile>
 <tile id="706">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="706" duration="140"/>
   <frame tileid="710" duration="140"/>
   <frame tileid="714" duration="140"/>
   <frame tileid="718" duration="140"/>
  </animation>
 </tile>
 <tile id="707">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="707" duration="140"/>
   <frame tileid="711" duration="140"/>
   <frame tileid="715" duration="140"/>
   <frame tileid="719" duration="140"/>
  </animation>
 </tile>
 <tile id="720">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tent"/>
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tent"/>
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="tent"/>
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cat"/>
  </properties>
  <animation>
   <frame tileid="726" duration="700"/>
   <frame tileid="727" duration="700"/>
  </animation>
 </tile>
 <tile id="728">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="duck"/>
  </properties>
  <animation>
   <frame tileid="728" duration="640"/>
   <frame tileid="729" duration="640"/>
  </animation>
 </tile>
 <tile id="730">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="butterfly"/>
  </properties>
  <animation>
   <frame tileid="730" duration="220"/>
   <frame tileid="731" duration="220"/>
   <frame tileid="732" duration="220"/>
   <frame tileid="733" duration="220"/>
  </animation>
 </tile>
 <tile id="736">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="736" duration="140"/>
   <frame tileid="740" duration="140"/>
   <frame tileid="744" duration="140"/>
   <frame tileid="748" duration="140"/>
  </animation>
 </tile>
 <tile id="737">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="737" duration="140"/>
   <frame tileid="741" duration="140"/>
   <frame tileid="745" duration="140"/>
   <frame tileid="749" duration="140"/>
  </animation>
 </tile>
 <tile id="738">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="738" duration="140"/>
   <frame tileid="742" duration="140"/>
   <frame tileid="746" duration="140"/>
   <frame tileid="750" duration="140"/>
  </animation>
 </tile>
 <tile id="739">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="739" duration="140"/>
   <frame tileid="743" duration="140"/>
   <frame tileid="747" duration="140"/>
   <frame tileid="751" duration="140"/>
  </animation>
 </tile>
 <tile id="752">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bunting"/>
  </properties>
  <animation>
   <frame tileid="755" duration="450"/>
   <frame tileid="761" duration="450"/>
  </animation>
 </tile>
 <tile id="756">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bunting"/>
  </properties>
  <animation>
   <frame tileid="756" duration="450"/>
   <frame tileid="762" duration="450"/>
  </animation>
 </tile>
 <tile id="757">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bunting"/>
  </properties>
  <animation>
   <frame tileid="757" duration="450"/>
   <frame tileid="763" duration="450"/>
  </animation>
 </tile>
 <tile id="758">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bunting"/>
  </properties>
  <animation>
   <frame tileid="758" duration="450"/>
   <frame tileid="764" duration="450"/>
  </animation>
 </tile>
 <tile id="759">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bunting"/>
  </properties>
  <animation>
   <frame tileid="759" duration="450"/>
   <frame tileid="765" duration="450"/>
  </animation>
 </tile>
 <tile id="760">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bunting"/>
  </properties>
  <animation>
   <frame tileid="760" duration="450"/>
   <frame tileid="766" duration="450"/>
  </animation>
 </tile>
 <tile id="768">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="769" duration="140"/>
   <frame tileid="773" duration="140"/>
   <frame tileid="777" duration="140"/>
   <frame tileid="781" duration="140"/>
  </animation>
 </tile>
 <tile id="770">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
  <animation>
   <frame tileid="770" duration="140"/>
   <frame tileid="774" duration="140"/>
   <frame tileid="778" duration="140"/>
   <frame tileid="782" duration="140"/>
  </animation>
 </tile>
 <tile id="771">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="fountain"/>
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cherry"/>
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bunting"/>
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="bunting"/>
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="bunting"/>
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="bunting"/>
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="bunting"/>
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bunting"/>
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="notice board"/>
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="notice board"/>
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="well"/>
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="well"/>
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
  <animation>
   <frame tileid="835" duration="120"/>
   <frame tileid="842" duration="120"/>
   <frame tileid="849" duration="120"/>
   <frame tileid="856" duration="120"/>
  </animation>
 </tile>
 <tile id="836">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
  <animation>
   <frame tileid="836" duration="120"/>
   <frame tileid="843" duration="120"/>
   <frame tileid="850" duration="120"/>
   <frame tileid="857" duration="120"/>
  </animation>
 </tile>
 <tile id="837">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="notice board"/>
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="notice board"/>
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="well"/>
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="well"/>
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
  <animation>
   <frame tileid="867" duration="120"/>
   <frame tileid="874" duration="120"/>
   <frame tileid="881" duration="120"/>
   <frame tileid="888" duration="120"/>
  </animation>
 </tile>
 <tile id="868">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
  <animation>
   <frame tileid="898" duration="120"/>
   <frame tileid="905" duration="120"/>
   <frame tileid="912" duration="120"/>
   <frame tileid="919" duration="120"/>
  </animation>
 </tile>
 <tile id="899">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
  <animation>
   <frame tileid="899" duration="120"/>
   <frame tileid="906" duration="120"/>
   <frame tileid="913" duration="120"/>
   <frame tileid="920" duration="120"/>
  </animation>
 </tile>
 <tile id="900">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
  <animation>
   <frame tileid="900" duration="120"/>
   <frame tileid="907" duration="120"/>
   <frame tileid="914" duration="120"/>
   <frame tileid="921" duration="120"/>
  </animation>
 </tile>
 <tile id="901">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="waterfall"/>
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="layer" value="Detail"/>
   <property name="prop" value="mosaic"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="lush" type="corner" tile="33">
   <properties>
    <property name="layer" value="Ground"/>
   </properties>
   <wangcolor name="lush" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="5" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="road" type="corner" tile="39">
   <properties>
    <property name="layer" value="Ground"/>
   </properties>
   <wangcolor name="road" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="6" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="9" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="11" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="129">
   <properties>
    <property name="layer" value="Ground"/>
   </properties>
   <wangcolor name="water" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="97" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="101" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="160" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="162" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="165" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="paving" type="corner" tile="45">
   <properties>
    <property name="layer" value="Floor"/>
   </properties>
   <wangcolor name="paving" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="78" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="soil" type="corner" tile="51">
   <properties>
    <property name="layer" value="Floor"/>
   </properties>
   <wangcolor name="soil" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="18" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
