# Yes-or-no questions about two names. The first entry that fits the names' types and the asked
# relations is used, and the strictest evidence that the graph holds gives the verdict.
#
#   asked_as   the relations that raise the question; `none` is a message that asks for none
#   backwards  the fact is stored from the second name to the first
#   otherwise  what to show of the first name when there is no evidence

- first: [drug]
  second: [food]
  asked_as: [interaction, contraindication, food_avoid, food_good, care, adverse_reaction, none]
  evidence: [{relation: interaction, verdict: "no"}]

- first: [drug]
  second: [drug]
  asked_as: [interaction, contraindication]
  evidence:
    - {relation: interaction, verdict: "no"}
    - {relation: interaction, verdict: "no", backwards: true}

- first: [drug]
  second: [group]
  asked_as: [contraindication, interaction, food_avoid, food_good, none]
  evidence: [{relation: contraindication, verdict: "no"}]
  otherwise: description

- first: [drug]
  second: [disease, symptom]
  asked_as: [contraindication, indication, drug, interaction, treatment, cure_rate, food_avoid, food_good, none]
  evidence:
    - {relation: contraindication, verdict: "no"}
    - {relation: drug, verdict: "yes", backwards: true}
  otherwise: indication

- first: [disease]
  second: [food]
  asked_as: [food_avoid, food_good, care, contraindication, interaction, indication, none]
  evidence:
    - {relation: food_avoid, verdict: "no"}
    - {relation: food_good, verdict: "yes"}
  otherwise: food_avoid

- first: [disease]
  second: [treatment]
  asked_as: [indication]
  evidence: [{relation: treatment, verdict: "yes"}]
  otherwise: treatment

- first: [disease]
  second: [symptom]
  asked_as: [symptom, complication, possible_disease]
  evidence:
    - {relation: symptom, verdict: "yes"}
    - {relation: complication, verdict: "yes"}
  otherwise: symptom

- first: [disease]
  second: [disease]
  asked_as: [complication, symptom]
  evidence: [{relation: complication, verdict: "yes"}]
  otherwise: complication
