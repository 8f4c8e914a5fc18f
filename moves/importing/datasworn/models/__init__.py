"""The parts of Datasworn's schema that we use, under its own names. Others are passed over."""
