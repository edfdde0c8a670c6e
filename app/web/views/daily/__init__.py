"""The daily deals: their routes, the calendar, and what their endings say."""
