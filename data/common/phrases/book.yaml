upload.too-large: {en: "That file is too large: the limit is {most} MB.", ko: "파일이 너무 큽니다. {most}MB까지 넣을 수 있습니다."}
book.not-pdf: {en: That file is not a PDF., ko: PDF 파일이 아닙니다.}
book.damaged: {en: "That PDF is damaged or cut short. Download it again.", ko: PDF가 손상되었거나 중간에 잘렸습니다. 다시 내려받아 주세요.}
book.locked:
  en: That PDF is locked. Open it in a PDF reader, save or print a copy with no password, and add the copy.
  ko: 암호가 걸린 PDF입니다. PDF 뷰어에서 암호 없는 사본으로 저장하거나 인쇄한 뒤, 그 사본을 넣어 주세요.
book.protected:
  en: That PDF is protected against editing, and cannot be read here. Open it in a PDF reader, print it to a new PDF, and add that.
  ko: 편집 방지가 걸린 PDF라서 여기서는 읽을 수 없습니다. PDF 뷰어에서 새 PDF로 인쇄한 뒤, 그 파일을 넣어 주세요.
book.scan:
  en: That PDF has no text to search. It looks like a scan. Try the publisher's own PDF, or run text recognition (OCR) on it.
  ko: 검색할 글자가 없는 PDF입니다. 스캔본인 것 같습니다. 출판사가 배포하는 PDF를 쓰거나 문자 인식(OCR)을 거쳐 주세요.
book.too-long: {en: "That PDF has {pages} pages: the limit is {most}.", ko: "{pages}쪽짜리 PDF입니다. {most}쪽까지 넣을 수 있습니다."}
book.too-much-text: {en: That book holds far more text than any rulebook., ko: 룰북이라기에는 글이 너무 많습니다.}
book.no-pdf: {en: "its PDF is missing: add the rulebook again", ko: "PDF 파일이 없습니다. 룰북을 다시 넣어 주세요"}
book.place: {en: "{book}, p. {page}", ko: "{book} {page}쪽"}
book.reading: {en: "Reading {title}: page {done} of {pages}", ko: "{title} 읽는 중: {pages}쪽 중 {done}쪽"}
book.added: {en: "{title} is ready to search: {pages:page|pages}.", ko: "이제 {title}에서 검색할 수 있습니다. 모두 {pages}쪽입니다."}
book.blank-pages: {en: "No text was found on {count:page|pages}.", ko: "그중 {count}쪽에서는 글자를 찾지 못했습니다."}
book.printed: {en: Open the printed page, ko: 원본 쪽 열기}
book.no-text: {en: This page has no text., ko: 이 쪽에는 글자가 없습니다.}
book.earlier: {en: Previous page, ko: 앞 쪽}
book.later: {en: Next page, ko: 다음 쪽}
backup.folder.rulebooks: {en: "Rulebooks: {names}", ko: "룰북: {names}"}
upload.going: {en: "Taking the file in: {percent}%", ko: "파일을 받는 중: {percent}%"}
upload.broken: {en: The file did not arrive whole. Choose it again., ko: 파일을 끝까지 받지 못했습니다. 다시 골라 주세요.}
site.part-missing: {en: "This needs a part of the site that is not here yet. Go online, and try again.", ko: "아직 내려받지 않은 부분이 필요합니다. 인터넷에 연결한 뒤 다시 해 보세요."}
