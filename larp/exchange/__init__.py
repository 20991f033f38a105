"""Files in and out: rosters, Grapevine, XP, the log and paper."""
