<?php

/** @generate-class-entries */

namespace Rq;

/** What all of rq's failures extend. Misuse throws ValueError, TypeError or Error instead. */
class Exception extends \RuntimeException
{
}

/** The store cannot be reached. If a request was already sent, the message says that its outcome is unknown. */
final class ConnectionException extends Exception
{
}

/** The store refused a request, or is set up in a way that would lose tasks. */
final class ServerException extends Exception
{
}

/** An add would take the queue past its $maxLength. */
final class QueueFullException extends Exception
{
}

/** The task has gone back to its queue, so settling it changed nothing. */
final class LeaseLostException extends Exception
{
}

/** A lock was not had in time, or was lost while its callback ran. */
final class LockException extends Exception
{
}

/** Thrown inside a handler whose task has passed its timeout. */
final class TimeoutException extends Exception
{
}
