"""What every page is made of: the bar, the bridge to the browser, and small controls."""
