"""One folder for each page of the app. No page imports another."""
