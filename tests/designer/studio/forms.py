from tests.cast import STRIPES


def editor_fields(grid=STRIPES, symbols=4, symbol_set="shapes", title="", rule="", formula=""):
    """What the editor adds to its form."""
    fields = {"symbols": symbols, "symbol_set": symbol_set, "title": title, "rule": rule}
    fields["formula"] = formula
    return {f"design-{name}": value for name, value in {"grid": " ".join(grid), **fields}.items()}
