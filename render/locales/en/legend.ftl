legend-paged = { $heading } · page { $page } of { $pages }
legend-previous = Previous
legend-next = Next
legend-pages = Go to a page…
