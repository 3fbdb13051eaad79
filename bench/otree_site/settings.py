"""The peer in `bench.peer`. It runs in oTree's own environment, not in ours."""

SESSION_CONFIGS = [{"name": "reveal", "app_sequence": ["reveal"], "num_demo_participants": 2}]
SESSION_CONFIG_DEFAULTS = {"real_world_currency_per_point": 1, "participation_fee": 0}
LANGUAGE_CODE = "en"
SECRET_KEY = "only-ever-on-loopback"
