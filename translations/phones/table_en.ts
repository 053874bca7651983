<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name />
    <message id="phones.address">
      <source>Address</source>
      <translation>Address</translation>
    </message>
    <message id="phones.advice">
      <source>No phone has got through. Things to try:
• Put the phones on this computer’s Wi-Fi, with mobile data and any VPN off.
• Let Ciurma through this computer’s firewall, and mark the network as private.
• Guest networks keep devices apart: join everyone to one phone’s hotspot instead.</source>
      <translation>No phone has got through. Things to try:
• Put the phones on this computer’s Wi-Fi, with mobile data and any VPN off.
• Let Ciurma through this computer’s firewall, and mark the network as private.
• Guest networks keep devices apart: join everyone to one phone’s hotspot instead.</translation>
    </message>
    <message id="phones.away">
      <source>{name} (not connected)</source>
      <translation>{name} (not connected)</translation>
    </message>
    <message id="phones.cannot_listen">
      <source>Phones cannot be served at {address}: {cause}</source>
      <translation>Phones cannot be served at {address}: {cause}</translation>
    </message>
    <message id="phones.cannot_listen.in_use">
      <source>Another program is using {address}. Pick another port, or 0 for a free one.</source>
      <translation>Another program is using {address}. Pick another port, or 0 for a free one.</translation>
    </message>
    <message id="phones.cannot_listen.not_ours">
      <source>{address} is not an address of this computer.</source>
      <translation>{address} is not an address of this computer.</translation>
    </message>
    <message id="phones.cli.already_open">
      <source>Ciurma is already open. Choose “Invite phones” in its menu.</source>
      <translation>Ciurma is already open. Choose “Invite phones” in its menu.</translation>
    </message>
    <message id="phones.cli.bad_address">
      <source>--share takes HOST:PORT, such as 192.168.1.20:0, and not “{given}”.</source>
      <translation>--share takes HOST:PORT, such as 192.168.1.20:0, and not “{given}”.</translation>
    </message>
    <message id="phones.cli.needs_window">
      <source>--share opens the window, so it does not go with a command.</source>
      <translation>--share opens the window, so it does not go with a command.</translation>
    </message>
    <message id="phones.cli.share">
      <source>open the window with phones on, and print the invitation; port 0 picks a free one</source>
      <translation>open the window with phones on, and print the invitation; port 0 picks a free one</translation>
    </message>
    <message id="phones.code">
      <source>The invitation’s QR code</source>
      <translation>The invitation’s QR code</translation>
    </message>
    <message id="phones.connected" numerus="yes">
      <source>{n} phones are connected</source>
      <translation>
        <numerusform>{n} phone is connected</numerusform>
        <numerusform>{n} phones are connected</numerusform>
      </translation>
    </message>
    <message id="phones.copy">
      <source>Copy the link</source>
      <translation>Copy the link</translation>
    </message>
    <message id="phones.free">
      <source>Free {name} for another phone</source>
      <translation>Free {name} for another phone</translation>
    </message>
    <message id="phones.full">
      <source>There is room for {most} phones, and all places are taken.</source>
      <translation>There is room for {most} phones, and all places are taken.</translation>
    </message>
    <message id="phones.how">
      <source>Join the same Wi-Fi as this computer, point your phone’s camera at the code, and tap your character.</source>
      <translation>Join the same Wi-Fi as this computer, point your phone’s camera at the code, and tap your character.</translation>
    </message>
    <message id="phones.invite">
      <source>Invite phones</source>
      <translation>Invite phones</translation>
    </message>
    <message id="phones.joined">
      <source>A phone has joined as {name}.</source>
      <translation>A phone has joined as {name}.</translation>
    </message>
    <message id="phones.no_network">
      <source>This computer is not on a network. Join the room’s Wi-Fi, or a phone’s hotspot. No internet is needed.</source>
      <translation>This computer is not on a network. Join the room’s Wi-Fi, or a phone’s hotspot. No internet is needed.</translation>
    </message>
    <message id="phones.nobody_yet">
      <source>Waiting for phones…</source>
      <translation>Waiting for phones…</translation>
    </message>
    <message id="phones.not_encrypted">
      <source>The link is not encrypted, and anyone who has it can join. Use it on a home network.</source>
      <translation>The link is not encrypted, and anyone who has it can join. Use it on a home network.</translation>
    </message>
    <message id="phones.not_yours">
      <source>That is not your character’s to do.</source>
      <translation>That is not your character’s to do.</translation>
    </message>
    <message id="phones.on_again">
      <source>The phones can connect again.</source>
      <translation>The phones can connect again.</translation>
    </message>
    <message id="phones.renew">
      <source>New invitation</source>
      <translation>New invitation</translation>
    </message>
    <message id="phones.see_laptop">
      <source>That could not be done. The laptop says why.</source>
      <translation>That could not be done. The laptop says why.</translation>
    </message>
    <message id="phones.several">
      <source>This computer has several addresses. If the code opens nothing, pick another and scan again.</source>
      <translation>This computer has several addresses. If the code opens nothing, pick another and scan again.</translation>
    </message>
    <message id="phones.sheet.level">
      <source>level {level}</source>
      <translation>level {level}</translation>
    </message>
    <message id="phones.sheet.resistant">
      <source>resistant {amount}</source>
      <translation>resistant {amount}</translation>
    </message>
    <message id="phones.switch_off">
      <source>Switch phones off</source>
      <translation>Switch phones off</translation>
    </message>
    <message id="phones.too_late">
      <source>The table has already moved on.</source>
      <translation>The table has already moved on.</translation>
    </message>
    <message id="phones.try_again">
      <source>Try again</source>
      <translation>Try again</translation>
    </message>
    <message id="phones.votes">
      <source>Votes: {names}</source>
      <translation>Votes: {names}</translation>
    </message>
  </context>
</TS>
