//! The waiting list and the bookings.

use axum::{
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    centre::{Booking, BookingChanges, BookingList, NewBooking, ONLY_ID},
    error::Result,
    http::{
        App, Shared, reply,
        request::{EmptyBody, Id, Write, WriteHeaders},
    },
    values::Time,
};

#[derive(Serialize, ToSchema)]
struct Bookings {
    bookings: Vec<Booking>,
}

/// List the waiting groups and the bookings
///
/// The earliest `time` comes first. A group is dropped a day after its time.
#[utoipa::path(get, path = "/bookings", tag = "visits", responses(
    (status = 200, description = "All of them.", body = Bookings),
))]
pub(super) async fn list_bookings(State(app): Shared) -> Result<Response> {
    let list = app.store.read(|tx| tx.find::<BookingList>(ONLY_ID)).await?.unwrap_or_default();
    reply::json(&Bookings { bookings: list.current(Time::now()) })
}

/// Add a waiting group or a booking
///
/// To give it a lane, open a visit there with its `booking_id`.
#[utoipa::path(post, path = "/bookings", tag = "visits", request_body = NewBooking, responses(
    (status = 201, description = "The new booking.", body = Booking),
    (status = 200, description = "A repeated key: the booking that it made.", body = Booking),
))]
pub(super) async fn create_booking(
    State(app): Shared,
    Write(new, headers): Write<NewBooking>,
) -> Result<Response> {
    let now = Time::now();
    let new = new.into_booking(headers.new_id()?, now);
    let prefers_minimal = headers.prefers_minimal;
    let (booking, is_new) = change_list(&app, headers, move |list, headers| {
        if headers.is_among(&list.retry_keys)? || list.find(new.id).is_some() {
            // The group may have been given a lane since, and then must not come back onto the list.
            return Ok((list.find(new.id).unwrap_or(&new).clone(), false));
        }
        list.add(new.clone(), now)?;
        list.retry_keys.extend(headers.retries.first().copied());
        Ok((new.clone(), true))
    })
    .await?;
    let location = [(header::LOCATION, format!("/bookings/{}", booking.id))];
    let body = reply::json_unless(prefers_minimal, &booking)?;
    Ok(match is_new {
        true => (StatusCode::CREATED, location, body).into_response(),
        false => (location, body).into_response(),
    })
}

/// Read a booking
#[utoipa::path(get, path = "/bookings/{id}", tag = "visits", responses(
    (status = 200, description = "The booking.", body = Booking),
))]
pub(super) async fn get_booking(State(app): Shared, Id(id): Id) -> Result<Response> {
    let list = app.store.read(|tx| tx.find::<BookingList>(ONLY_ID)).await?.unwrap_or_default();
    reply::json(list.find(id).ok_or_else(BookingList::missing)?)
}

/// Change a booking
#[utoipa::path(patch, path = "/bookings/{id}", tag = "visits", request_body = BookingChanges, responses(
    (status = 200, description = "The booking.", body = Booking),
))]
pub(super) async fn update_booking(
    State(app): Shared,
    Id(id): Id,
    Write(changes, headers): Write<BookingChanges>,
) -> Result<Response> {
    let now = Time::now();
    let prefers_minimal = headers.prefers_minimal;
    let booking = change_list(&app, headers, move |list, _| {
        let mut booking = list.remove(id)?;
        changes.apply(&mut booking);
        list.add(booking.clone(), now)?;
        Ok(booking)
    })
    .await?;
    reply::json_unless(prefers_minimal, &booking)
}

/// Take a group off the list
#[utoipa::path(delete, path = "/bookings/{id}", tag = "visits", responses(
    (status = 204, description = "It is gone."),
))]
pub(super) async fn delete_booking(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    change_list(&app, headers, move |list, _| list.remove(id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn change_list<T: Send + 'static>(
    app: &App,
    headers: WriteHeaders,
    edit: impl Fn(&mut BookingList, &WriteHeaders) -> Result<T> + Send + Sync + 'static,
) -> Result<T> {
    headers.preconditions.check_creation()?;
    let changing = app.store.change(move |tx| {
        let mut list: BookingList = tx.find(ONLY_ID)?.unwrap_or_default();
        let result = edit(&mut list, &headers)?;
        tx.put(list);
        Ok(result)
    });
    changing.await
}
