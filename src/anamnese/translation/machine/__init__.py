"""Machine translation of English forum text, with a glossary and a retry of what the checks flag."""
