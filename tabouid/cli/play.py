import click


@click.command("play")
def play() -> None:
    raise NotImplementedError


@click.command()
def scoreboard() -> None:
    raise NotImplementedError


def open_home() -> None:
    from tabouid.ui.app import TabouidApp

    TabouidApp().run()
