"""What a client that takes edits does with them."""


def edited(view, edits):
    root = {"view": view}
    for edit in edits:
        *path, last = "view", *edit["at"]
        holder = root
        for step in path:
            holder = holder[step]
        if "splice" in edit:
            start, count, *rows = edit["splice"]
            holder[last][start : start + count] = rows
        else:
            holder[last] = edit["to"]
    return root["view"]
