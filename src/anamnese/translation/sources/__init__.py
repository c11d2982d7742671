"""Read English patient-and-doctor corpora, and make them fit to translate."""
