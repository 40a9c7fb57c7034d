from datetime import datetime, timedelta

INTERVAL = timedelta(hours=12, minutes=25)


def next_high_water(last):
    # TODO: correct for the moon
    return last + INTERVAL


print(next_high_water(datetime(2027, 1, 1, 6, 10)))
