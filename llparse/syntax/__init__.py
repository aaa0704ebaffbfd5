"""From text to statements and their syntax trees. The only layer that imports Lark."""
