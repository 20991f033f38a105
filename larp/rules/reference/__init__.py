"""The rules in brief, for a narrator to look up."""
