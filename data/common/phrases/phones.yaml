# On the teacher's screen.
phones.invite: {en: Invite phones, ko: 휴대폰 초대}
phones.count: {en: "Phones: {count}", ko: "휴대폰 {count}대"}
phones.scan: {en: "Scan this, and pick your seat", ko: QR 코드를 찍고 자리를 고르세요}
phones.no-phone: {en: no phone, ko: 휴대폰 없음}
phones.here: {en: ● connected, ko: ● 연결됨}
phones.asleep: {en: ○ asleep, ko: ○ 연결 대기}
phones.stop: {en: End the night, ko: 모임 끝내기}
phones.stopped: {en: Phones can no longer connect., ko: 휴대폰 연결을 끝냈습니다.}
phones.trouble: {en: "Phones cannot connect?", ko: "휴대폰이 연결되지 않나요?"}
phones.same-wifi:
  en: Put them on the same Wi-Fi as this computer, with any VPN off.
  ko: 휴대폰을 이 컴퓨터와 같은 와이파이에 연결하고, VPN은 끄세요.
phones.firewall:
  en: "If this computer's firewall asks, allow Python (port {port})."
  ko: "이 컴퓨터의 방화벽이 물으면 Python을 허용하세요({port}번 포트)."
phones.hotspot:
  en: A café's Wi-Fi often keeps devices apart. Turn on one phone's hotspot, and join it from this computer and the other phones.
  ko: 카페 와이파이는 기기끼리의 연결을 막는 곳이 많습니다. 휴대폰 하나의 핫스팟을 켜고, 이 컴퓨터와 다른 휴대폰을 거기에 연결하세요.
phones.other-networks: {en: This computer is on other networks too., ko: 이 컴퓨터는 다른 네트워크에도 연결되어 있습니다.}
phones.try: {en: "Use {address}", ko: "{address} 쓰기"}
phones.moved:
  en: This computer has left the network that this code is for.
  ko: 이 컴퓨터의 네트워크가 바뀌어 이 QR 코드로는 연결할 수 없습니다.
phones.no-network:
  en: This computer is on no network. Join a Wi-Fi or a phone's hotspot, and try again.
  ko: 이 컴퓨터가 네트워크에 연결되어 있지 않습니다. 와이파이나 휴대폰 핫스팟에 연결한 뒤 다시 누르세요.
phones.cannot-listen:
  en: "Phones cannot be invited at {address}: {cause}."
  ko: "{address} 주소로 휴대폰을 초대할 수 없습니다: {cause}"
phones.remote: {en: The teacher's remote, ko: 진행자용 리모컨}
phones.remote-about:
  en: Scan this with your own phone, for your notes and to turn the pages. It works for the first phone only.
  ko: 진행자의 휴대폰으로 찍으세요. 메모를 보고 화면을 넘길 수 있습니다. 처음 찍은 한 대만 연결됩니다.
phones.remote-on: {en: A phone has the remote., ko: 리모컨이 연결되었습니다.}
phones.drop-remote: {en: Disconnect it, ko: 연결 끊기}
phones.back: {en: ‹ The guests' code, ko: ‹ 참가자용 QR 코드}
phones.cards-only:
  en: This link gives everyone tonight's cards. To answer the quiz on phones, run the tutor on your own computer.
  ko: 이 링크로 오늘 쓸 카드를 볼 수 있습니다. 휴대폰으로 퀴즈에 답하려면 내 컴퓨터에서 튜터를 실행하세요.

# On a phone.
phones.connecting: {en: Connecting…, ko: 연결 중…}
phones.offline:
  en: Reconnecting… Stay on the same Wi-Fi as the teacher's computer.
  ko: 다시 연결하는 중… 진행자의 컴퓨터와 같은 와이파이인지 확인하세요.
phones.shut-out: {en: Scan the code on the teacher's screen again., ko: 진행자의 화면에 있는 QR 코드를 다시 찍으세요.}
phones.ended: {en: The night is over., ko: 모임이 끝났습니다.}
phones.who: {en: "Who are you?", ko: 내 자리를 고르세요}
phones.seat-taken: {en: taken, ko: 선택됨}
phones.seat-lost: {en: "Is a taken seat yours? The teacher can free it.", ko: "내 자리가 이미 선택되어 있나요? 진행자가 비워 줄 수 있습니다."}
phones.someone-else: {en: Someone else, ko: 목록에 없다면}
phones.name: {en: Your name, ko: 이름}
phones.join: {en: Join, ko: 참가}
phones.taken: {en: Someone has just taken that seat., ko: 방금 다른 사람이 그 자리를 골랐습니다.}
phones.name-taken: {en: Someone here has that name. Choose another., ko: 같은 이름이 이미 있습니다. 다른 이름을 쓰세요.}
phones.full: {en: "There is room for only {most} phones.", ko: "휴대폰은 {most}대까지 연결할 수 있습니다."}
phones.change-seat: {en: Change my seat, ko: 자리 바꾸기}
phones.fault: {en: That cannot be shown. Tell the teacher., ko: 내용을 보여 줄 수 없습니다. 진행자에게 알려 주세요.}
phones.tab.card: {en: My card, ko: 내 카드}
phones.tab.words: {en: Glossary, ko: 용어집}
phones.tab.ask: {en: Ask, ko: 질문}
phones.tab.quiz: {en: Quiz, ko: 퀴즈}
phones.tab.remote: {en: Remote, ko: 리모컨}
phones.find: {en: Find a word, ko: 낱말 찾기}
phones.no-quiz: {en: The questions will come here., ko: 퀴즈가 시작되면 여기에 문제가 나옵니다.}
phones.look-up: {en: The board is on the big screen., ko: 게임판은 큰 화면에 있습니다.}
phones.sent: {en: Your answer is in. You can still change it., ko: 답을 냈습니다. 정답 공개 전까지 바꿀 수 있습니다.}
phones.right: {en: ✓ Right, ko: ✓ 정답입니다}
phones.wrong: {en: ✕ Not this time, ko: ✕ 틀렸습니다}
phones.also: {en: Also, ko: 함께 보기}
phones.not-tonight: {en: This rule is not in tonight's game., ko: 오늘 게임에는 쓰지 않는 규칙입니다.}
phones.on-the-computer: {en: The tutor on the teacher's computer works this out., ko: 진행자의 컴퓨터에 있는 튜터로 계산할 수 있습니다.}
phones.nothing-to-turn:
  en: Start the teach or the quiz on the computer, and turn its pages here.
  ko: 컴퓨터에서 설명이나 퀴즈를 시작하면 여기서 화면을 넘길 수 있습니다.
phones.waiting-for: {en: "Waiting for {names}", ko: "아직 안 낸 사람: {names}"}
phones.all-in: {en: Everyone has answered., ko: 모두 답했습니다.}
