title: Our GPUs

# The site's public address. The GitHub Pages workflow passes it by itself.
# base_url: https://example.org/gpus/

# With false, the site holds only the cards in this project.
builtin_cards: true

# Gives each of this project's cards an edit link.
# repository: https://github.com/example/gpus
# branch: main
