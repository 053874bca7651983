<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name />
    <message id="phones.address">
      <source>Address</source>
      <translation>Indirizzo</translation>
    </message>
    <message id="phones.advice">
      <source>No phone has got through. Things to try:
• Put the phones on this computer’s Wi-Fi, with mobile data and any VPN off.
• Let Ciurma through this computer’s firewall, and mark the network as private.
• Guest networks keep devices apart: join everyone to one phone’s hotspot instead.</source>
      <translation>Nessun telefono è riuscito a collegarsi. Provate così:
• Mettete i telefoni sul Wi-Fi di questo computer, senza dati mobili né VPN.
• Autorizzate Ciurma nel firewall del computer e impostate la rete come privata.
• Le reti per ospiti isolano i dispositivi: usate tutti l’hotspot di un telefono.</translation>
    </message>
    <message id="phones.away">
      <source>{name} (not connected)</source>
      <translation>{name} (telefono scollegato)</translation>
    </message>
    <message id="phones.cannot_listen">
      <source>Phones cannot be served at {address}: {cause}</source>
      <translation>Impossibile attivare il collegamento per i telefoni su {address}: {cause}</translation>
    </message>
    <message id="phones.cannot_listen.in_use">
      <source>Another program is using {address}. Pick another port, or 0 for a free one.</source>
      <translation>Un altro programma sta usando {address}. Scegliete un’altra porta, oppure 0 per una libera.</translation>
    </message>
    <message id="phones.cannot_listen.not_ours">
      <source>{address} is not an address of this computer.</source>
      <translation>{address} non è un indirizzo di questo computer.</translation>
    </message>
    <message id="phones.cli.already_open">
      <source>Ciurma is already open. Choose “Invite phones” in its menu.</source>
      <translation>Ciurma è già aperto. Scegliete «Invita i telefoni» dal suo menu.</translation>
    </message>
    <message id="phones.cli.bad_address">
      <source>--share takes HOST:PORT, such as 192.168.1.20:0, and not “{given}”.</source>
      <translation>--share vuole HOST:PORT, per esempio 192.168.1.20:0, e non «{given}».</translation>
    </message>
    <message id="phones.cli.needs_window">
      <source>--share opens the window, so it does not go with a command.</source>
      <translation>--share apre la finestra, quindi non si usa con un comando.</translation>
    </message>
    <message id="phones.cli.share">
      <source>open the window with phones on, and print the invitation; port 0 picks a free one</source>
      <translation>apre la finestra con i telefoni attivi e stampa l’invito; con la porta 0 ne sceglie una libera</translation>
    </message>
    <message id="phones.code">
      <source>The invitation’s QR code</source>
      <translation>Il codice QR dell’invito</translation>
    </message>
    <message id="phones.connected" numerus="yes">
      <source>{n} phones are connected</source>
      <translation>
        <numerusform>{n} telefono collegato</numerusform>
        <numerusform>{n} telefoni collegati</numerusform>
      </translation>
    </message>
    <message id="phones.copy">
      <source>Copy the link</source>
      <translation>Copia il link</translation>
    </message>
    <message id="phones.free">
      <source>Free {name} for another phone</source>
      <translation>Libera {name} per un altro telefono</translation>
    </message>
    <message id="phones.full">
      <source>There is room for {most} phones, and all places are taken.</source>
      <translation>C’è posto per {most} telefoni, e sono tutti occupati.</translation>
    </message>
    <message id="phones.how">
      <source>Join the same Wi-Fi as this computer, point your phone’s camera at the code, and tap your character.</source>
      <translation>Collegatevi allo stesso Wi-Fi di questo computer, inquadrate il codice con la fotocamera e toccate il vostro personaggio.</translation>
    </message>
    <message id="phones.invite">
      <source>Invite phones</source>
      <translation>Invita i telefoni</translation>
    </message>
    <message id="phones.joined">
      <source>A phone has joined as {name}.</source>
      <translation>Si è collegato il telefono {name:di}.</translation>
    </message>
    <message id="phones.no_network">
      <source>This computer is not on a network. Join the room’s Wi-Fi, or a phone’s hotspot. No internet is needed.</source>
      <translation>Questo computer non è su nessuna rete. Collegatelo al Wi-Fi di casa o all’hotspot di un telefono. Internet non serve.</translation>
    </message>
    <message id="phones.nobody_yet">
      <source>Waiting for phones…</source>
      <translation>In attesa dei telefoni…</translation>
    </message>
    <message id="phones.not_encrypted">
      <source>The link is not encrypted, and anyone who has it can join. Use it on a home network.</source>
      <translation>Il collegamento non è cifrato e chiunque abbia il link può entrare. Usatelo su una rete di casa.</translation>
    </message>
    <message id="phones.not_yours">
      <source>That is not your character’s to do.</source>
      <translation>Questo non tocca al vostro personaggio.</translation>
    </message>
    <message id="phones.on_again">
      <source>The phones can connect again.</source>
      <translation>I telefoni possono ricollegarsi.</translation>
    </message>
    <message id="phones.renew">
      <source>New invitation</source>
      <translation>Nuovo invito</translation>
    </message>
    <message id="phones.see_laptop">
      <source>That could not be done. The laptop says why.</source>
      <translation>Non è stato possibile. Il motivo è sul portatile.</translation>
    </message>
    <message id="phones.several">
      <source>This computer has several addresses. If the code opens nothing, pick another and scan again.</source>
      <translation>Questo computer ha più indirizzi. Se il codice non apre nulla, sceglietene un altro e inquadrate di nuovo.</translation>
    </message>
    <message id="phones.sheet.level">
      <source>level {level}</source>
      <translation>livello {level}</translation>
    </message>
    <message id="phones.sheet.resistant">
      <source>resistant {amount}</source>
      <translation>resistente {amount}</translation>
    </message>
    <message id="phones.switch_off">
      <source>Switch phones off</source>
      <translation>Scollega i telefoni</translation>
    </message>
    <message id="phones.too_late">
      <source>The table has already moved on.</source>
      <translation>Il gioco è già andato avanti.</translation>
    </message>
    <message id="phones.try_again">
      <source>Try again</source>
      <translation>Riprova</translation>
    </message>
    <message id="phones.votes">
      <source>Votes: {names}</source>
      <translation>Voti: {names}</translation>
    </message>
  </context>
</TS>
