"""The baselines' one action. With BASELINE_RECOGNISER it runs the paper's model, else nothing."""

import os

from rasa_sdk import Action

if os.environ.get("BASELINE_RECOGNISER"):
    import torch
    from transformers import BertConfig, BertModel

    from models.ner.inputs import Alphabet
    from models.ner.network import Head, Network

    # BERT-base's shape, untrained: weights don't change how long it takes.
    bert = BertModel(BertConfig(vocab_size=21128), add_pooling_layer=False)
    network = Network(bert, Alphabet("病"), [f"type{n}" for n in range(11)], Head()).eval()
else:
    network = None


class Baseline(Action):
    def name(self):
        return "action_baseline"

    def run(self, dispatcher, tracker, domain):
        if network:
            text = tracker.latest_message["text"][:126]
            ids = torch.tensor([network.alphabet.encode(text)])
            with torch.no_grad():
                network.crf.decode(network(ids, torch.tensor(network.lexicon.hints(text)[None])))
        dispatcher.utter_message("好")
        return []
