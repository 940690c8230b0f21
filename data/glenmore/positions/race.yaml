version: 1
game: glenmore
title: {en: The boats wait for the start, ko: 출발을 기다리는 보트}
from: glen
state:
  options: [boat]
  rondel.6: start
  boat.prizes:
    red-e1: [purse, ribbon, lamb]
    blue-e1: [purse, dram, lamb]
    green-e1: [ribbon, dram, purse]
    neutral-green: [ribbon, lamb, dram]
