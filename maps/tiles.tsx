<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="1824" columns="32">
 <image source="tiles.png" width="512" height="912"/>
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
 <tile id="543">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="cactus"/>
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
 <tile id="575">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cactus"/>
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
 <tile id="734">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cone"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="snowman"/>
  </properties>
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
 <tile id="767">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="snowman"/>
  </properties>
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
 <tile id="799">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="books"/>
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
 <tile id="892">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="banner"/>
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="column"/>
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crystal"/>
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="telescope"/>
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
 <tile id="924">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="banner"/>
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="column"/>
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crystal"/>
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="telescope"/>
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
 <tile id="934">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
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
 <tile id="966">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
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
 <tile id="998">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rocket"/>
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
 <tile id="1030">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="birdhouse"/>
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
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
 <tile id="1062">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="birdhouse"/>
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="boot"/>
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1076">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="gramophone"/>
  </properties>
 </tile>
 <tile id="1079">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1080">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1081">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lens"/>
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1084">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1085">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rocket"/>
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="balloon"/>
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1096">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1097">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1101">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1116">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1117">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="torch"/>
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="balloon"/>
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1134">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="torch"/>
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="cog"/>
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="easel"/>
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1178">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1179">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="aerial"/>
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="sunflower"/>
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="aerial"/>
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1219">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="scales"/>
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1224">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="sunflower"/>
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="funnel"/>
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1236">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bucket"/>
  </properties>
 </tile>
 <tile id="1238">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1239">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="globe"/>
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1245">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="abacus"/>
  </properties>
 </tile>
 <tile id="1247">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="coins"/>
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1254">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1255">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1256">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1257">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1259">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1270">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1271">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1272">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1275">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1276">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1278">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="palm"/>
  </properties>
 </tile>
 <tile id="1279">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="palm"/>
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1287">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1291">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1292">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1295">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1298">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1299">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1302">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1303">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1304">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1306">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1307">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1309">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1310">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="palm"/>
  </properties>
 </tile>
 <tile id="1311">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="palm"/>
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bell"/>
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1339">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1340">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1341">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1342">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="palm"/>
  </properties>
 </tile>
 <tile id="1343">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="palm"/>
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1350">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1351">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1359">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1360">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1361">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1362">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1363">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1364">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1365">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1369">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1370">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1371">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1372">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1373">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1374">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="snag"/>
  </properties>
 </tile>
 <tile id="1375">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="snag"/>
  </properties>
 </tile>
 <tile id="1376">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1378">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1379">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1380">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="padlock"/>
  </properties>
 </tile>
 <tile id="1382">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1383">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1386">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1387">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1388">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1389">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1390">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="histogram"/>
  </properties>
 </tile>
 <tile id="1391">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1392">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1394">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1395">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flasks"/>
  </properties>
 </tile>
 <tile id="1396">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1397">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1398">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1399">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1400">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="robot"/>
  </properties>
 </tile>
 <tile id="1401">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1402">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1403">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1404">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1405">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="piggy bank"/>
  </properties>
 </tile>
 <tile id="1406">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="snag"/>
  </properties>
 </tile>
 <tile id="1407">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="snag"/>
  </properties>
 </tile>
 <tile id="1409">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1410">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1413">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1414">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1415">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1416">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1417">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1419">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1421">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1423">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1424">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1425">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1426">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1427">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1431">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1432">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1433">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1434">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1435">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1436">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1437">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1438">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="snag"/>
  </properties>
 </tile>
 <tile id="1439">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="snag"/>
  </properties>
 </tile>
 <tile id="1441">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1442">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1443">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1445">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1446">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1447">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1448">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1449">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1451">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1452">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1453">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1455">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1456">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1457">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1458">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1459">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1460">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1461">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1462">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1463">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1464">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1465">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1466">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1467">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1468">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1469">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1470">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great cap"/>
  </properties>
 </tile>
 <tile id="1471">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="great cap"/>
  </properties>
 </tile>
 <tile id="1472">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1473">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1474">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1475">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1476">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1478">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1479">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1480">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1481">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="dice"/>
  </properties>
 </tile>
 <tile id="1483">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1484">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1485">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1488">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1489">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1490">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1491">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1492">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1493">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1494">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1495">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1496">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1497">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1498">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1499">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1500">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1501">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1502">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cap"/>
  </properties>
 </tile>
 <tile id="1503">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cap"/>
  </properties>
 </tile>
 <tile id="1504">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1505">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1506">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1507">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1508">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1510">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1511">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1512">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1515">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1516">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1517">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1520">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1521">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1522">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1523">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1524">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1525">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1526">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1527">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1528">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1529">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1530">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1531">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1532">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1533">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1534">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cap"/>
  </properties>
 </tile>
 <tile id="1535">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="great cap"/>
  </properties>
 </tile>
 <tile id="1536">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1537">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1538">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1539">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1540">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="rook"/>
  </properties>
 </tile>
 <tile id="1542">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1543">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1544">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1547">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1548">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1549">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1550">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="clock tower"/>
  </properties>
 </tile>
 <tile id="1551">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1552">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1553">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1554">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1555">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="mast"/>
  </properties>
 </tile>
 <tile id="1556">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1557">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1558">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1559">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1560">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="observatory"/>
  </properties>
 </tile>
 <tile id="1561">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1562">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1563">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1564">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1565">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="bandstand"/>
  </properties>
 </tile>
 <tile id="1566">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="birch"/>
  </properties>
 </tile>
 <tile id="1567">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="birch"/>
  </properties>
 </tile>
 <tile id="1568">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1569">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1570">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1571">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1572">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1573">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1574">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1575">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1576">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1577">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1578">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1579">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1580">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1581">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1582">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1583">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1584">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1585">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1586">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1587">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1590">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1591">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1594">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1595">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1596">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1597">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1598">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="birch"/>
  </properties>
 </tile>
 <tile id="1599">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="birch"/>
  </properties>
 </tile>
 <tile id="1600">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1601">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1602">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1603">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1604">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1605">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1606">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1607">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1608">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1609">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1610">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1611">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1613">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1614">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1615">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1616">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1617">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1618">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1619">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1621">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1622">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1623">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1625">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1626">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1627">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1628">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1629">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1630">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="birch"/>
  </properties>
 </tile>
 <tile id="1631">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="birch"/>
  </properties>
 </tile>
 <tile id="1632">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1633">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1634">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1635">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1636">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1637">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1638">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1639">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1640">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1641">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="ziggurat"/>
  </properties>
 </tile>
 <tile id="1642">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1643">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1645">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1646">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1648">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1649">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1650">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1652">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1653">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1654">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1655">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1656">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1657">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1658">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1659">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1660">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1661">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1662">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="willow"/>
  </properties>
 </tile>
 <tile id="1663">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="willow"/>
  </properties>
 </tile>
 <tile id="1664">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1665">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1666">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1667">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1668">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1671">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1672">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1674">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1675">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1677">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1678">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1680">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1681">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1682">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1683">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1684">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1685">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1686">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1687">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1688">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1689">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1690">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1691">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1692">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1693">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1694">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="willow"/>
  </properties>
 </tile>
 <tile id="1695">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="willow"/>
  </properties>
 </tile>
 <tile id="1696">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1697">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1698">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1699">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1700">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big wheel"/>
  </properties>
 </tile>
 <tile id="1702">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1703">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1704">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1706">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1707">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1708">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1709">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1710">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="crane"/>
  </properties>
 </tile>
 <tile id="1711">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1712">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1713">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1714">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1715">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="1716">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1717">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1718">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1719">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1720">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="big top"/>
  </properties>
 </tile>
 <tile id="1721">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1722">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1723">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1724">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1725">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="trader"/>
  </properties>
 </tile>
 <tile id="1726">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="willow"/>
  </properties>
 </tile>
 <tile id="1727">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="willow"/>
  </properties>
 </tile>
 <tile id="1728">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="topiary"/>
  </properties>
 </tile>
 <tile id="1729">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="topiary"/>
  </properties>
 </tile>
 <tile id="1730">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="pawn"/>
  </properties>
 </tile>
 <tile id="1731">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="flask"/>
  </properties>
 </tile>
 <tile id="1732">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="die"/>
  </properties>
 </tile>
 <tile id="1733">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1734">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1735">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1736">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1737">
  <properties>
   <property name="layer" value="Above"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1738">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="small fountain"/>
  </properties>
  <animation>
   <frame tileid="1738" duration="140"/>
   <frame tileid="1740" duration="140"/>
   <frame tileid="1742" duration="140"/>
   <frame tileid="1744" duration="140"/>
  </animation>
 </tile>
 <tile id="1739">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="small fountain"/>
  </properties>
  <animation>
   <frame tileid="1739" duration="140"/>
   <frame tileid="1741" duration="140"/>
   <frame tileid="1743" duration="140"/>
   <frame tileid="1745" duration="140"/>
  </animation>
 </tile>
 <tile id="1746">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="pail"/>
  </properties>
 </tile>
 <tile id="1747">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="chest"/>
  </properties>
 </tile>
 <tile id="1760">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="topiary"/>
  </properties>
 </tile>
 <tile id="1761">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="topiary"/>
  </properties>
 </tile>
 <tile id="1762">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="pawn"/>
  </properties>
 </tile>
 <tile id="1765">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1766">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1767">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1768">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1769">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1770">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="small fountain"/>
  </properties>
  <animation>
   <frame tileid="1770" duration="140"/>
   <frame tileid="1772" duration="140"/>
   <frame tileid="1774" duration="140"/>
   <frame tileid="1776" duration="140"/>
  </animation>
 </tile>
 <tile id="1771">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="small fountain"/>
  </properties>
  <animation>
   <frame tileid="1771" duration="140"/>
   <frame tileid="1773" duration="140"/>
   <frame tileid="1775" duration="140"/>
   <frame tileid="1777" duration="140"/>
  </animation>
 </tile>
 <tile id="1792">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="topiary"/>
  </properties>
 </tile>
 <tile id="1793">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="topiary"/>
  </properties>
 </tile>
 <tile id="1797">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1798">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1799">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1800">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
  </properties>
 </tile>
 <tile id="1801">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="layer" value="World"/>
   <property name="prop" value="peak"/>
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
  <wangset name="cliff" type="corner" tile="967">
   <properties>
    <property name="layer" value="Ground"/>
   </properties>
   <wangcolor name="cliff" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="934" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="935" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="936" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="937" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="938" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="939" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="966" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="967" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="968" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="969" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="970" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="971" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="998" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="999" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1000" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1001" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1002" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1003" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
