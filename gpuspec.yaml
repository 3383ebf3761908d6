title: gpuspec
# The repository builds from its own files, so a deleted card is gone without a recompile.
builtin_cards: false
