"""An agent for either game, with only the standard library. It reads a turn from each line, and prints a key.

    stardeck sim realms --bots "exec:python3 examples/agent.py",random
"""
import json
import sys

LIKING = {"play": 6, "deploy": 6, "use": 5, "buy": 4, "attack-base": 3, "attack": 3, "card": 2, "initiative": 1}


def score(option, turn):
    view = turn["view"]
    if "sides" in view:
        enemy_bases = [side["base"]["ref"] for seat, side in enumerate(view["sides"]) if seat != turn["seat"]]
        if option.get("card", {}).get("ref") in enemy_bases:
            return 9
    elif option.get("ability", {}).get("kind") == "scrap" or option["key"] == "buy:explorer":
        return -1
    return LIKING.get(option["kind"], 0)


for line in sys.stdin:
    turn = json.loads(line)
    best = max(turn["options"], key=lambda option: score(option, turn))
    # Standard output is for answers alone: print anything else to sys.stderr.
    print(json.dumps({"key": best["key"]}), flush=True)
