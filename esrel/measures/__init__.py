"""The maths: numpy over what a store answers, with no I/O and no idea which store it is."""
