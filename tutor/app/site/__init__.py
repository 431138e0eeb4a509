"""The app as a folder of static files, with Python running in the learner's browser.

The modules here build it, with the scripts in node/. What runs on the learner's phone is in
device/ (Python) and web/ (JavaScript).
"""
