"""Glen More as pictures, sentences and prompts. Internal to Longtable."""
