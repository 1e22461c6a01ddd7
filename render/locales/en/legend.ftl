legend-paged = { $heading } · page { $page } of { $pages }
legend-previous = Previous
legend-next = Next
legend-pages = Go to a page…
legend-own-emoji = In messages:
legend-stand-ins = -# In the text of buttons and menus: { $key }.
