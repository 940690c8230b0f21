map.climb: {en: "climb {n}", ko: "등반 {n}"}
map.jump: {en: "jump {n}", ko: "도약 {n}"}
map.fall: {en: "fall {n}", ko: "추락 {n}"}
map.terrain: {en: "difficult terrain {n}", ko: "어려운 지형 {n}"}
map.rough: {en: "terrain {n}", ko: "지형 {n}"}
map.gas: {en: "gas {n}", ko: "가스 {n}"}
map.limit: {en: "limit {n}", ko: "한계 {n}"}
map.door: {en: door, ko: 문}
