# Version 4 adds AV: a name may share a node with its value.
extends v3

filters { names inline on }
