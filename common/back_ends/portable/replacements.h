// The portable back end replaces nothing. This is last on the include path, so it also serves a
// family that has no folder for the back end in use.
