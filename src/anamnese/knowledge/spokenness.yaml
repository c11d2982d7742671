# Where real speech lies on each trait, from PriMock57, SimSamu, IFADV. LANG/profiles.yaml credits them.
# Made by scripts/compile_profiles.py; do not edit.

hesitations: [3.81, 17.85]
restarts: [2.53, 12.97]
markers: [13.3, 37.98]
unevenness: [0.72, 1.56]
