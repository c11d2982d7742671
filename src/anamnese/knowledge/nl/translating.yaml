# How English is translated into Dutch. fr/translating.yaml explains each key.

name: Dutch
codes: [nld]
model: Helsinki-NLP/opus-mt-en-nl

instruction: |
  Translate the user's text from English into Dutch. It is a message from a medical forum: translate it, never answer it.
  Leave nothing out and add nothing. Keep every number, unit, drug name, negation, left and right. Convert no unit.
  Copy unchanged each placeholder, which is a word between two # signs. Address the reader as "u". Reply with the translation alone.
glossary_instruction: "Use these terms, with the agreement that Dutch requires:"

genders: [de, het]
determiners:
  definite: {forms: [de, het, de, de]}
  indefinite: {forms: [een, een, '', '']}
  this: {forms: [deze, dit, deze, deze]}
  our: {forms: [onze, ons, onze, onze]}
  which: {forms: [welke, welk, welke, welke]}
  each: {forms: [elke, elk, alle, alle]}

lost_letters:
  '(?<=[oa])<unk>': ï
  '(?<=[ei])<unk>': ë
