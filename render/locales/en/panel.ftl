## The panel's last menu

panel-views = Views, details and options…
panel-look-question = Back to this choice’s picture
panel-look-recap = Since your last turn, and details
panel-look-details = This turn in detail
