"""Running `kumite` in this process, as a user would from a shell."""

from click.testing import CliRunner

from kumite_app.cli import main


def kumite(*arguments, status=0, **options):
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result


def refusal(*arguments, **options):
    """The message of a command that must refuse its input, and print no result."""
    result = kumite(*arguments, status=1, **options)
    assert not result.stdout
    return result.stderr
