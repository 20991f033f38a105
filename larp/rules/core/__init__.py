"""What every rule is built from: records, refusals, limits on input, and who is acting."""
