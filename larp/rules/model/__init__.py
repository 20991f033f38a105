"""The records that every rule shares: sheets, characters, nights and fights. They decide nothing."""
