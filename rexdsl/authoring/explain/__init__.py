"""Why a page gave what it gave."""
