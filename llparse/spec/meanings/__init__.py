"""What each attribute, attachment, module flag and operand bundle means to an edit."""
