"""Run a robochef worker whose dishes repeat: a request without a seed gets one made from its own text.

`TEST_DRAW=3 pytest tests/bot` deals other dishes. A test that fails under some draw depends on which dish came out.
"""

import os
import random
import secrets

DRAW = os.environ.get("TEST_DRAW", "0")


def main():
    from robochef.cli.main import main as robochef
    from robochef.workers import jobs

    answer = jobs.answer

    def seeded_answer(request):
        secrets.randbelow = random.Random(DRAW + request).randrange
        return answer(request)

    jobs.answer = seeded_answer
    robochef()


if __name__ == "__main__":
    main()
