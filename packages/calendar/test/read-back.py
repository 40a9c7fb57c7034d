"""Prints the events of an iCalendar file as python3-icalendar and dateutil read them."""
import io
import json
import re
import sys

import icalendar
from dateutil import rrule, tz

raw = open(sys.argv[1], "rb").read()
# Times are placed by the file's own VTIMEZONEs, so that those are tested too.
zones = tz.tzical(io.StringIO("\n".join(re.findall(r"BEGIN:VTIMEZONE.*?END:VTIMEZONE", raw.decode(), re.S))))


def placed(line):
    tzid = line.params.get("TZID")
    return line.dt.replace(tzinfo=zones.get(tzid)) if tzid else line.dt


def listed(value):
    return value if isinstance(value, list) else [value]


def describe(event):
    start = placed(event["DTSTART"])
    starts = rrule.rrulestr(event["RRULE"].to_ical().decode(), dtstart=start) if "RRULE" in event else [start]
    return {
        "errors": event.errors,
        "title": str(event["SUMMARY"]),
        "description": str(event.get("DESCRIPTION", "")),
        "starts": [one.isoformat() for one in starts],
        "end": placed(event["DTEND"]).isoformat(),
        "replaces": placed(event["RECURRENCE-ID"]).isoformat() if "RECURRENCE-ID" in event else None,
        "excluded": [one.dt.isoformat() for line in listed(event.get("EXDATE", [])) for one in line.dts],
        "attendees": [str(one) for one in listed(event.get("ATTENDEE", []))],
        "reminders": [0 - alarm["TRIGGER"].dt.total_seconds() / 60 for alarm in event.walk("VALARM")],
    }


print(json.dumps([describe(event) for event in icalendar.Calendar.from_ical(raw).walk("VEVENT")]))
