<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
  <context>
    <name />
    <message id="shell.glance.before">
      <source>{campaign}: evening {number} is next</source>
      <translation>{campaign}: seuraavana ilta {number}</translation>
    </message>
    <message id="shell.glance.during">
      <source>{campaign}, evening {number}: {thread}</source>
      <translation>{campaign}, ilta {number}: {thread}</translation>
    </message>
    <message id="shell.glance.ended">
      <source>{campaign}: finished</source>
      <translation>{campaign}: pelattu loppuun</translation>
    </message>
    <message id="shell.glance.last_played">
      <source>Last played on {date}</source>
      <translation>Pelattu viimeksi {date}</translation>
    </message>
    <message id="shell.glance.nobody">
      <source>No characters yet</source>
      <translation>Ei vielä hahmoja</translation>
    </message>
    <message id="shell.glance.open">
      <source>open now</source>
      <translation>nyt auki</translation>
    </message>
    <message id="shell.glance.set_aside">
      <source>{campaign}: set aside at evening {number}</source>
      <translation>{campaign}: tauolla, ilta {number}</translation>
    </message>
    <message id="shell.second_screen">
      <source>Second screen</source>
      <translation>Toinen näyttö</translation>
    </message>
    <message id="shell.second_screen.gone">
      <source>The second screen was disconnected. The view comes back when it does.</source>
      <translation>Toinen näyttö irrotettiin. Näkymä palaa, kun näyttö liitetään takaisin.</translation>
    </message>
    <message id="shell.second_screen.next">
      <source>Move the second screen to the next display</source>
      <translation>Siirrä toinen näyttö seuraavalle näyttölaitteelle</translation>
    </message>
    <message id="shell.second_screen.only_one">
      <source>There is no other screen, so the view opened in a window. Connect a television and extend the desktop to it, and the view moves there. F5 closes it.</source>
      <translation>Muita näyttöjä ei ole, joten näkymä avautui ikkunaan. Kun liität television ja laajennat työpöydän sille, näkymä siirtyy sinne. F5 sulkee sen.</translation>
    </message>
    <message id="shell.second_screen.title">
      <source>Second screen – Ciurma</source>
      <translation>Toinen näyttö – Ciurma</translation>
    </message>
  </context>
</TS>
