"""All that an organiser can edit: settings and tables. `data/` holds those that every book shares."""
