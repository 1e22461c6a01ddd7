"""The weekly challenge: one deal for a whole server, one attempt each, ranked by margin."""
