"""The manual's pictures, all made by the product itself: make pictures"""
