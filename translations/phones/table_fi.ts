<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="phones.address">
      <source>Address</source>
      <translation>Osoite</translation>
    </message>
    <message id="phones.advice">
      <source>No phone has got through. Things to try:
• Put the phones on this computer’s Wi-Fi, with mobile data and any VPN off.
• Let Ciurma through this computer’s firewall, and mark the network as private.
• Guest networks keep devices apart: join everyone to one phone’s hotspot instead.</source>
      <translation>Yksikään puhelin ei ole saanut yhteyttä. Kokeile näitä:
• Liitä puhelimet tämän koneen wifiin ja sulje mobiilidata ja VPN.
• Salli Ciurma koneen palomuurissa ja merkitse verkko yksityiseksi.
• Vierasverkko eristää laitteet: liittäkää kaikki yhden puhelimen jakamaan verkkoon.</translation>
    </message>
    <message id="phones.away">
      <source>{name} (not connected)</source>
      <translation>{name} (ei yhteyttä)</translation>
    </message>
    <message id="phones.cannot_listen">
      <source>Phones cannot be served at {address}: {cause}</source>
      <translation>Puhelimille ei voi avata yhteyttä osoitteessa {address}: {cause}</translation>
    </message>
    <message id="phones.cannot_listen.in_use">
      <source>Another program is using {address}. Pick another port, or 0 for a free one.</source>
      <translation>Toinen ohjelma käyttää osoitetta {address}. Valitse toinen portti tai anna portiksi 0, niin Ciurma etsii vapaan.</translation>
    </message>
    <message id="phones.cannot_listen.not_ours">
      <source>{address} is not an address of this computer.</source>
      <translation>{address} ei ole tämän koneen osoite.</translation>
    </message>
    <message id="phones.cli.already_open">
      <source>Ciurma is already open. Choose “Invite phones” in its menu.</source>
      <translation>Ciurma on jo auki. Valitse sen valikosta ”Kutsu puhelimet”.</translation>
    </message>
    <message id="phones.cli.bad_address">
      <source>--share takes HOST:PORT, such as 192.168.1.20:0, and not “{given}”.</source>
      <translation>--share vaatii muodon HOST:PORT, esimerkiksi 192.168.1.20:0. ”{given}” ei kelpaa.</translation>
    </message>
    <message id="phones.cli.needs_window">
      <source>--share opens the window, so it does not go with a command.</source>
      <translation>--share avaa ikkunan, joten sitä ei voi käyttää komennon kanssa.</translation>
    </message>
    <message id="phones.cli.share">
      <source>open the window with phones on, and print the invitation; port 0 picks a free one</source>
      <translation>avaa ikkunan, ottaa puhelimet käyttöön ja tulostaa kutsun; portti 0 valitsee vapaan</translation>
    </message>
    <message id="phones.code">
      <source>The invitation’s QR code</source>
      <translation>Kutsun QR-koodi</translation>
    </message>
    <message id="phones.connected" numerus="yes">
      <source>{n} phones are connected</source>
      <translation>
        <numerusform>{n} puhelin mukana</numerusform>
        <numerusform>{n} puhelinta mukana</numerusform>
      </translation>
    </message>
    <message id="phones.copy">
      <source>Copy the link</source>
      <translation>Kopioi linkki</translation>
    </message>
    <message id="phones.free">
      <source>Free {name} for another phone</source>
      <translation>Vapauta {name} toiselle puhelimelle</translation>
    </message>
    <message id="phones.full">
      <source>There is room for {most} phones, and all places are taken.</source>
      <translation>Mukaan mahtuu {most} puhelinta, ja kaikki paikat ovat käytössä.</translation>
    </message>
    <message id="phones.how">
      <source>Join the same Wi-Fi as this computer, point your phone’s camera at the code, and tap your character.</source>
      <translation>Liity samaan wifiin kuin tämä kone, osoita koodia puhelimen kameralla ja napauta hahmoasi.</translation>
    </message>
    <message id="phones.invite">
      <source>Invite phones</source>
      <translation>Kutsu puhelimet</translation>
    </message>
    <message id="phones.joined">
      <source>A phone has joined as {name}.</source>
      <translation>Puhelin liittyi peliin, hahmona {name}.</translation>
    </message>
    <message id="phones.no_network">
      <source>This computer is not on a network. Join the room’s Wi-Fi, or a phone’s hotspot. No internet is needed.</source>
      <translation>Tämä kone ei ole missään verkossa. Liitä se wifiin tai puhelimen jakamaan verkkoon. Internetiä ei tarvita.</translation>
    </message>
    <message id="phones.nobody_yet">
      <source>Waiting for phones…</source>
      <translation>Odotetaan puhelimia…</translation>
    </message>
    <message id="phones.not_encrypted">
      <source>The link is not encrypted, and anyone who has it can join. Use it on a home network.</source>
      <translation>Yhteyttä ei ole salattu, ja kuka tahansa linkin saanut pääsee mukaan. Käytä puhelimia kotiverkossa.</translation>
    </message>
    <message id="phones.not_yours">
      <source>That is not your character’s to do.</source>
      <translation>Tämä toiminto ei kuulu hahmollesi.</translation>
    </message>
    <message id="phones.on_again">
      <source>The phones can connect again.</source>
      <translation>Puhelimet voivat taas liittyä.</translation>
    </message>
    <message id="phones.renew">
      <source>New invitation</source>
      <translation>Uusi kutsu</translation>
    </message>
    <message id="phones.see_laptop">
      <source>That could not be done. The laptop says why.</source>
      <translation>Se ei onnistunut. Syy näkyy läppärillä.</translation>
    </message>
    <message id="phones.several">
      <source>This computer has several addresses. If the code opens nothing, pick another and scan again.</source>
      <translation>Tällä koneella on useita osoitteita. Jos koodi ei avaa mitään, valitse toinen ja skannaa uudelleen.</translation>
    </message>
    <message id="phones.sheet.level">
      <source>level {level}</source>
      <translation>taso {level}</translation>
    </message>
    <message id="phones.sheet.resistant">
      <source>resistant {amount}</source>
      <translation>kestävä {amount}</translation>
    </message>
    <message id="phones.switch_off">
      <source>Switch phones off</source>
      <translation>Lopeta puhelinten käyttö</translation>
    </message>
    <message id="phones.too_late">
      <source>The table has already moved on.</source>
      <translation>Peli ehti jo eteenpäin.</translation>
    </message>
    <message id="phones.try_again">
      <source>Try again</source>
      <translation>Yritä uudelleen</translation>
    </message>
    <message id="phones.votes">
      <source>Votes: {names}</source>
      <translation>Äänet: {names}</translation>
    </message>
  </context>
</TS>
