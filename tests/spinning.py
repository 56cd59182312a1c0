"""`medbot`, except that SIGUSR1 sticks a server's event loop. Each child imports this script."""

import signal

from bot.cli import main


def spin(*_):
    while True:
        pass


signal.signal(signal.SIGUSR1, spin)

if __name__ == "__main__":
    main()
